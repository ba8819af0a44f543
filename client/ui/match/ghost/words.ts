import { ghost as en } from "../../../../shared/text/en/ghost.ts";
import { ghost as sv } from "../../../../shared/text/sv/ghost.ts";
import { language } from "../../../text.ts";

export const words: typeof en = { en, sv }[language];
