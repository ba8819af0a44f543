import "./quidditch.css";
import { itemAt, TICK } from "#kit/rules";
import { Chart, common, defineLiveScreen } from "#kit/screen";
import type { JSX } from "preact";
import { events, type QuidditchEvent } from "../rules/events.ts";
import type { QuidditchOptions } from "../rules/options.ts";
import type { QuidditchView } from "../rules/schema.ts";
import { tellQuidditch } from "../text/tell.ts";
import { words } from "./words.ts";
import { aids } from "./aids.ts";
import { motion } from "./motion.ts";
import { Overlay } from "./overlay.tsx";
import { Panel } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";

export default defineLiveScreen<QuidditchOptions, QuidditchView, QuidditchEvent>({
  events,
  makeScene,
  Panel,
  Overlay,
  hasBoost: true,
  motion,
  aids,
  tell: (event, names) => tellQuidditch(words, event, names),

  progress({ levelIndex, phase, tick, goTick }, { levels }) {
    const level = words.level(itemAt(levels, levelIndex).number);
    return phase === "flying" ? `${level} · ${common.format.clock((tick - goTick) * TICK)}` : level;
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
});
