import {
  aroundGreatest,
  eventsOf,
  mostOften,
  type Awards,
  type Feat,
  type Story,
} from "#kit/rules";
import type { Moment, MutinyEvent, Twist } from "../rules/events.ts";
import en from "./en.ts";
import sv from "./sv.ts";

/** Each rocket's way home in each race, in rounds. */
function runsHome({ events }: Story<MutinyEvent>): Feat[] {
  const runs: Feat[] = [];
  let race = { from: 0, rounds: 0, home: new Set<number>() };
  for (const event of events) {
    if (event.kind === "race") race = { from: event.at, rounds: 0, home: new Set() };
    if (event.kind !== "volley") continue;
    const [from, figure] = [race.from, ++race.rounds];
    for (const { seat: who, place } of event.moves) {
      if (place === 0 || race.home.has(who)) continue;
      race.home.add(who);
      runs.push({ kind: "rounds", who, figure, isLowBest: true, from, to: event.at });
    }
  }
  return runs;
}

export default {
  sentences: { en, sv },
  claims(story) {
    const moves = eventsOf(story, "volley").flatMap((volley) => volley.moves);
    const twists = (twist: Twist): Moment[] =>
      eventsOf(story, "moment").filter((moment) => moment.twist === twist);
    return {
      pushed: mostOften(twists("pushed").map(({ seat }) => seat)),
      pusher: mostOften(twists("pushed").flatMap(({ culprits }) => culprits)),
      helper: mostOften(twists("boosted").flatMap(({ culprits }) => culprits)),
      denied: mostOften(twists("denied").map(({ seat }) => seat)),
      target: mostOften(moves.flatMap(({ shot }) => (shot ? [shot.target] : []))),
      sixes: mostOften(moves.filter(({ shot }) => shot?.pips === 6).map(({ seat }) => seat)),
      ones: mostOften(moves.filter(({ shot }) => shot?.pips === 1).map(({ seat }) => seat)),
    };
  },
  bestMoment: (story) =>
    aroundGreatest(eventsOf(story, "moment"), ({ knock, landed, to }) =>
      knock > 0 ? Math.abs(to - landed) : 0,
    ),
  feats: runsHome,
} satisfies Awards<MutinyEvent, unknown, keyof typeof en.awards>;
