import "./beaters.css";
import { itemAt, teamOf, TICK } from "#kit/rules";
import { common, defineLiveScreen } from "#kit/screen";
import { motion } from "../../screen/motion.ts";
import { events, type BeatersEvent } from "../rules/events.ts";
import type { BeatersOptions } from "../rules/options.ts";
import type { BeatersView } from "../rules/schema.ts";
import { aids } from "./aids.ts";
import { Overlay } from "./overlay.tsx";
import { Panel, Summary } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";
import { tapping } from "./tapping.tsx";
import { classic, tell, words } from "./words.ts";

export default defineLiveScreen<BeatersOptions, BeatersView, BeatersEvent>({
  events,
  makeScene,
  Panel,
  Overlay,
  Summary,
  hasBoost: true,
  motion,
  aids,
  tapping,
  tell,

  progress({ levelIndex, phase, tick, goTick }, { levels, tuning }) {
    const level = classic.level(itemAt(levels, levelIndex).number);
    const secondsLeft = Math.ceil((goTick + tuning.levelTicks - tick) * TICK);
    return phase === "flying" ? `${level} · ${common.format.clock(secondsLeft)}` : level;
  },

  status: (_view, seat) => words.status(itemAt(classic.teams, teamOf(seat))),

  standing({ players }, seat) {
    const { catches, hits } = itemAt(players, seat);
    return words.standing(catches, hits);
  },
});
