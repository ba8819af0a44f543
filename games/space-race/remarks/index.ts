import { sum, type Remarks } from "#kit/rules";
import { FINISH } from "../rules/board.ts";
import type { SpaceRaceEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

const LOW_ROLL = 3;
const HIGH_ROLL = 11;

export default {
  lines: { en, sv },
  tune: "1.5.8...8.6.3...2.6.9...9.7.5...",
  notice(event) {
    if (event.kind !== "flight") return undefined;
    const { seat: who, dice, landed, to, fuel } = event;
    const figure = Math.abs(to - landed);
    // The podium is about to say it.
    if (to === FINISH) return undefined;
    if (fuel === 0) return { topic: "dry", mood: "wince", who };
    if (to < landed) return { topic: "fell", mood: "wince", who, figure };
    if (to > landed) return { topic: "wormhole", mood: "cheer", who, figure };
    const roll = { who, figure: sum(dice) };
    if (roll.figure <= LOW_ROLL) return { topic: "crawled", mood: "wince", ...roll };
    return roll.figure >= HIGH_ROLL ? { topic: "sped", mood: "cheer", ...roll } : undefined;
  },
} satisfies Remarks<SpaceRaceEvent, keyof typeof en>;
