import {
  aroundGreatest,
  eventsOf,
  highest,
  itemAt,
  mostInAll,
  mostOften,
  sum,
  type Awards,
} from "#kit/rules";
import type { SpaceRaceEvent } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

const LOW_ROLL = 4;
const HIGH_ROLL = 10;

export default {
  sentences: { en, sv },
  claims(story) {
    const flights = eventsOf(story, "flight");
    const rolling = (isSuch: (dice: [number, number]) => boolean): number[] =>
      flights.filter(({ dice }) => isSuch(dice)).map(({ seat }) => seat);
    const stranded = flights.filter(
      ({ seat, fuel }) => fuel === 0 && !story.result.winners.includes(seat),
    );
    return {
      fell: mostInAll(flights.map(({ seat, landed, to }) => [seat, Math.max(0, landed - to)])),
      jumped: mostInAll(flights.map(({ seat, landed, to }) => [seat, Math.max(0, to - landed)])),
      ranDry: highest(stranded.map(({ seat, to }) => [seat, to])),
      rolledLow: mostOften(rolling((dice) => sum(dice) <= LOW_ROLL)),
      rolledHigh: mostOften(rolling((dice) => sum(dice) >= HIGH_ROLL)),
      doubles: mostOften(rolling(([one, other]) => one === other)),
    };
  },
  bestMoment: (story) =>
    aroundGreatest(eventsOf(story, "flight"), ({ landed, to }) => Math.abs(to - landed)),
  feats: (story) =>
    story.result.winners.map((who) => {
      const flights = eventsOf(story, "flight").filter(({ seat }) => seat === who);
      const to = itemAt(flights, flights.length - 1).at;
      return { kind: "turns", who, figure: flights.length, isLowBest: true, from: 0, to };
    }),
} satisfies Awards<SpaceRaceEvent, unknown, keyof typeof en.awards>;
