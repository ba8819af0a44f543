import "./turf.css";
import { itemAt, teamOf } from "#kit/rules";
import { defineLiveScreen } from "#kit/screen";
import { words as classic } from "../../screen/words.ts";
import { moveMower } from "../rules/driving.ts";
import { events, type TurfEvent } from "../rules/events.ts";
import type { TurfOptions } from "../rules/options.ts";
import type { TurfView } from "../rules/schema.ts";
import { yardOf } from "../rules/state.ts";
import { aids } from "./aids.ts";
import { Overlay } from "./overlay.tsx";
import { Panel, Summary } from "./panels.tsx";
import { makeScene } from "./scene/index.ts";
import { teamName, tell, words } from "./words.ts";

export default defineLiveScreen<TurfOptions, TurfView, TurfEvent>({
  events,
  makeScene,
  Panel,
  isAllOnBoard: true,
  Overlay,
  Summary,
  tell,
  aids,
  motion: {
    drawn: ["x", "y", "vx", "vy", "hx", "hy"],
    move: (craft, input, { round }, options) =>
      moveMower(craft, [input], yardOf(options, round), options.tuning),
  },
  progress: ({ round }, { yards }) => classic.progress(round, yards.length),
  status: (_view, seat) => teamName(teamOf(seat)),
  standing: ({ mowers }, seat) =>
    `${teamName(teamOf(seat))} · ${words.area(itemAt(mowers, seat).won)}`,
});
