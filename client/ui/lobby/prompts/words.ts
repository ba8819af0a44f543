import { prompts as en } from "../../../../shared/text/en/prompts.ts";
import { prompts as sv } from "../../../../shared/text/sv/prompts.ts";
import { language } from "../../../text.ts";

/** They are no part of `text`, which every first visit downloads. */
export const words: typeof en = { en, sv }[language];
