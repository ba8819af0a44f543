import "./mower.css";
import { itemAt, sum, TICK } from "#kit/rules";
import { common, defineLiveScreen, FullStandings } from "#kit/screen";
import { events, type MowerEvent } from "../rules/events.ts";
import type { MowerOptions } from "../rules/options.ts";
import type { MowerView } from "../rules/schema.ts";
import { tellMower } from "../text/tell.ts";
import { words } from "./words.ts";
import { aids } from "./aids.ts";
import { motion } from "./motion.ts";
import { competitorsOf, Overlay, Panel, progressOf } from "./panels.tsx";
import { makeScene } from "./scene/index.ts";

export default defineLiveScreen<MowerOptions, MowerView, MowerEvent>({
  events,
  makeScene,
  Panel,
  Overlay,
  motion,
  aids,
  loadGhostRace: () => import("./ghost-race.ts"),
  tell: (event, names) => tellMower(words, event, names),
  Summary: ({ view, seats }) => (
    <FullStandings fileName={words.fileName} competitors={competitorsOf(view, seats)} />
  ),

  progress({ round, phase, tick, goTick }, { rounds }) {
    const clock = phase === "racing" ? ` · ${common.format.clock((tick - goTick) * TICK)}` : "";
    return words.progress(round, rounds) + clock;
  },

  status: (view, seat) => progressOf(view, seat, (lap) => `${words.lap} ${lap}`),

  standing({ racers }, seat) {
    const { brand, times } = itemAt(racers, seat);
    return common.standings.standing(words.brands[brand], sum(times));
  },
});
