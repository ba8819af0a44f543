import type { Aids } from "#kit/screen";
import { riskAmong } from "../../screen/aids.ts";
import { ringsIn } from "../rules/bot.ts";
import type { BeatersOptions } from "../rules/options.ts";
import type { BeatersView } from "../rules/schema.ts";

export const aids: Aids<BeatersOptions, BeatersView> = {
  // It notices a ring no sooner than a person would, or the beaters could never hit.
  riskFor: (seeker, view, options) =>
    riskAmong(ringsIn(view, options, "medium"), seeker, view, options),
};
