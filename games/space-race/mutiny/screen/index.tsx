import { itemAt } from "#kit/rules";
import { defineScreen } from "#kit/screen";
import { LAST_ROUND, type CupView, type Fire } from "../rules/cup.ts";
import { events, pace, type MutinyEvent } from "../rules/events.ts";
import { isHome, pointsOf } from "../rules/racer.ts";
import type { Hand } from "../rules/volley.ts";
import { tellMutiny } from "../text/tell.ts";
import { Controls } from "./controls.tsx";
import { follow } from "./follow.ts";
import { Panel } from "./panel.tsx";
import { makeScene } from "./scene/index.ts";
import { raceWords, words } from "./words.ts";

export default defineScreen<CupView, Fire, MutinyEvent, Hand>({
  events,
  pace,
  follow,
  makeScene,
  Panel,
  Controls,
  tell: (event, names) => tellMutiny(words, event, names),
  standing: ({ racers }, seat) => words.inPoints(pointsOf(itemAt(racers, seat))),

  progress: ({ race, races, round }) =>
    words.progress(race, races, round === LAST_ROUND ? words.lastRound : raceWords.round(round)),

  status({ racers }, seat) {
    const racer = itemAt(racers, seat);
    const where = isHome(racer) ? words.home : raceWords.standing(racer.square, racer.fuel);
    return `${where} · ${words.inPoints(pointsOf(racer))}`;
  },
});
