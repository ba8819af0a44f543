import { club as en } from "../../../shared/text/en/club.ts";
import { club as sv } from "../../../shared/text/sv/club.ts";
import { language } from "../../text.ts";

/** They are no part of `text`, which every first visit downloads. */
export const words: typeof en = { en, sv }[language];
