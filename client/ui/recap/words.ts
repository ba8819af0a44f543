import { recap as en } from "../../../shared/text/en/recap.ts";
import { recap as sv } from "../../../shared/text/sv/recap.ts";
import { language } from "../../text.ts";

/** They are no part of `text`, which every first visit downloads. */
export const words: typeof en = { en, sv }[language];
