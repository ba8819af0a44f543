import "./quidditch.css";
import { events, type QuidditchEvent } from "../../../shared/games/quidditch/events.ts";
import type { QuidditchOptions } from "../../../shared/games/quidditch/options.ts";
import type { LevelCardView, QuidditchView } from "../../../shared/games/quidditch/schema.ts";
import { itemAt } from "../../../shared/lists.ts";
import { TICK } from "../../../shared/live/input.ts";
import { tellQuidditch } from "../../../shared/text/tell/quidditch.ts";
import { text } from "../../text.ts";
import type { ChartData, LiveScreen } from "../contract.ts";
import { motion } from "./motion.ts";
import { Overlay } from "./overlay.tsx";
import { Panel } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";

const words = text.games.quidditch;

export const screen: LiveScreen<QuidditchOptions, QuidditchView, QuidditchEvent> = {
  kind: "live",
  events,
  makeScene,
  Panel,
  Overlay,
  hasBoost: true,
  motion,
  tell: (event, names) => tellQuidditch(words, event, names),

  progress({ levelIndex, phase, tick, goTick }, { levels }) {
    const level = words.level(itemAt(levels, levelIndex).number);
    return phase === "flying" ? `${level} · ${text.format.clock((tick - goTick) * TICK)}` : level;
  },

  standing({ tallies }, seat) {
    const { catchPoints, banked } = itemAt(tallies, seat);
    return words.standing(catchPoints, banked);
  },

  charts: (view) => [
    chartOf(view, words.pointsChart, (card) => card.points),
    chartOf(view, words.movesChart, (card) => card.moves),
  ],
};

function chartOf(
  { cards, crafts }: QuidditchView,
  title: string,
  figures: (card: LevelCardView) => number[],
): ChartData {
  const series = crafts.map((_, seat) => cards.map((card) => itemAt(figures(card), seat)));
  return { title, series, firstStep: cards[0]?.level };
}
