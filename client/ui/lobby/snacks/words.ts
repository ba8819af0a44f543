import { snacks as en } from "../../../../shared/text/en/snacks.ts";
import { snacks as sv } from "../../../../shared/text/sv/snacks.ts";
import { language } from "../../../text.ts";

/** They are no part of `text`, which every first visit downloads. */
export const words: typeof en = { en, sv }[language];
