import { demo as en } from "../../../../shared/text/en/demo.ts";
import { demo as sv } from "../../../../shared/text/sv/demo.ts";
import { language } from "../../../text.ts";

export const words: typeof en = { en, sv }[language];
