import { faces as en } from "../../../../shared/text/en/faces.ts";
import { faces as sv } from "../../../../shared/text/sv/faces.ts";
import { language } from "../../../text.ts";

/** They are no part of `text`, which every first visit downloads. */
export const words: typeof en = { en, sv }[language];
