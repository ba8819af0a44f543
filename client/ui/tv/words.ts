import { tv as en } from "../../../shared/text/en/tv.ts";
import { tv as sv } from "../../../shared/text/sv/tv.ts";
import { language } from "../../text.ts";

/** They are no part of `text`, which every first visit downloads. */
export const words: typeof en = { en, sv }[language];
