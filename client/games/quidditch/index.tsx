import "./quidditch.css";
import type { JSX } from "preact";
import { events, type QuidditchEvent } from "../../../shared/games/quidditch/events.ts";
import type { QuidditchOptions } from "../../../shared/games/quidditch/options.ts";
import type { QuidditchView } from "../../../shared/games/quidditch/schema.ts";
import { itemAt } from "../../../shared/lists.ts";
import { TICK } from "../../../shared/live/input.ts";
import { tellQuidditch } from "../../../shared/text/tell/quidditch.ts";
import { text } from "../../text.ts";
import { Chart } from "../../ui/game-parts/chart.tsx";
import type { LiveScreen } from "../contract.ts";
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

  status({ tallies }, seat) {
    const { catchPoints, banked, moves, movePoints } = itemAt(tallies, seat);
    return words.status(catchPoints + banked, moves, movePoints);
  },

  standing({ tallies }, seat) {
    const { catchPoints, banked } = itemAt(tallies, seat);
    return words.standing(catchPoints, banked);
  },

  Summary({ view: { cards }, seats }) {
    const chart = (title: string, figure: "points" | "moves"): JSX.Element => {
      const series = seats.map((_, seat) => cards.map((card) => itemAt(card[figure], seat)));
      return <Chart title={title} series={series} firstStep={cards[0]?.level} players={seats} />;
    };
    return (
      <>
        {chart(words.pointsChart, "points")}
        {chart(words.movesChart, "moves")}
      </>
    );
  },
};
