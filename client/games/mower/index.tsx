import "./mower.css";
import { events, type MowerEvent } from "../../../shared/games/mower/events.ts";
import type { MowerOptions } from "../../../shared/games/mower/options.ts";
import type { MowerView } from "../../../shared/games/mower/schema.ts";
import { itemAt, sum } from "../../../shared/lists.ts";
import { TICK } from "../../../shared/live/input.ts";
import { tellMower } from "../../../shared/text/tell/mower.ts";
import { text } from "../../text.ts";
import { FullStandings } from "../../ui/game-parts/standings.tsx";
import type { LiveScreen } from "../contract.ts";
import { motion } from "./motion.ts";
import { competitorsOf, Overlay, Panel, progressOf } from "./panels.tsx";
import { makeScene } from "./scene/index.ts";

const words = text.games.mower;

export const screen: LiveScreen<MowerOptions, MowerView, MowerEvent> = {
  kind: "live",
  events,
  makeScene,
  Panel,
  Overlay,
  hasBoost: false,
  motion,
  tell: (event, names) => tellMower(words, event, names),
  Summary: ({ view, seats }) => <FullStandings competitors={competitorsOf(view, seats)} />,

  progress({ round, phase, tick, goTick }, { rounds }) {
    const clock = phase === "racing" ? ` · ${text.format.clock((tick - goTick) * TICK)}` : "";
    return words.progress(round, rounds) + clock;
  },

  status: (view, seat) => progressOf(view, seat, (lap) => `${words.lap} ${lap}`),

  standing({ racers }, seat) {
    const { brand, times } = itemAt(racers, seat);
    return text.championship.standing(words.brands[brand], sum(times));
  },
};
