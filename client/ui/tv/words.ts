import { podium as en } from "../../../shared/text/en/podium.ts";
import { podium as sv } from "../../../shared/text/sv/podium.ts";
import { language } from "../../text.ts";

/** They are no part of `text`, which every first visit downloads. */
export const words: typeof en = { en, sv }[language];
