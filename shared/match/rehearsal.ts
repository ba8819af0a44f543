/** Bots play a match with no server, at the pace of people, to see who wins and how long it takes. */
import type { AnyGame, LiveGame, Result, Seat, TurnGame } from "../kit/contract.ts";
import { NO_INPUT, TICK } from "../kit/live/input.ts";
import type { Random } from "../kit/random.ts";
import { sum } from "../lists.ts";
import { isRefused } from "../refusal.ts";
import { LiveMatch } from "./live-match.ts";
import type { Deal } from "./record.ts";
import { TurnMatch } from "./turn-match.ts";

/** A guess at how long a person takes over a decision: any time in this range is as likely. */
const THINKING_MS = { least: 2000, most: 8000 };

export interface Rehearsal {
  result: Result;
  seconds: number;
  /** Of a turn game: the fewest that any seat made, and the longest with nothing to do or watch. */
  turns?: { fewestDecisions: number; longestWaitSeconds: number };
}

export function rehearse(game: AnyGame, deal: Deal, botRandom: Random): Rehearsal {
  return game.kind === "turn" ? takeTurns(game, deal, botRandom) : fly(game, deal, botRandom);
}

function fly(game: LiveGame, deal: Deal, random: Random): Rehearsal {
  const match = new LiveMatch(game, deal);
  const pilots = deal.seats.map((_, seat) => game.makeBot?.(deal.options, seat, random));
  for (;;) {
    const { view, result } = match;
    if (result) return { result, seconds: match.tick * TICK };
    match.step(pilots.map((pilot) => [pilot?.(view) ?? NO_INPUT]));
  }
}

function takeTurns(game: TurnGame, deal: Deal, random: Random): Rehearsal {
  const match = new TurnMatch(game, deal);
  const { least, most } = THINKING_MS;
  /** When each open decision, and each phase, will be over. */
  const ends = new Map<string, number>();
  const endOf = (what: string, ms: number): number =>
    ends.get(what) ?? (ends.set(what, Math.max(now, shownAt) + ms), endOf(what, ms));
  const waited = deal.seats.map(() => 0);
  let [now, shownAt, longestWait] = [0, 0, 0];

  while (!match.result) {
    if (match.promptsWanted > 0) match.dealFromPack(random);
    const { due, phase } = match;
    const answers = due.map((seat): [number, Seat | undefined] => [
      endOf(`${seat} ${match.decisionOf(seat)}`, least + random.below(most - least)),
      seat,
    ]);
    if (phase) answers.push([endOf(`${phase.key}`, phase.seconds * 1000), undefined]);
    const [next] = answers.toSorted(([one], [other]) => one - other);
    if (!next) throw new Error("Nobody is due, and the match has no result");

    const [at, seat] = next;
    const idle = phase?.isShow ? 0 : Math.max(0, at - Math.max(now, shownAt));
    waited.forEach((ms, each) => (waited[each] = due.includes(each) ? 0 : ms + idle));
    longestWait = Math.max(longestWait, ...waited);
    now = at;

    const events =
      seat === undefined
        ? match.timeUp()
        : match.play(seat, match.advise("botAction", seat, random));
    if (isRefused(events)) throw new Error(`A bot was refused: ${events.refusal.code}`);
    const pace = sum(events.map((event) => game.pace(event)));
    shownAt = Math.max(now, shownAt) + pace;
    if (phase?.isShow || (pace > 0 && phase?.key !== match.phase?.key)) waited.fill(0);
  }
  const fewestDecisions = Math.min(...deal.seats.map((_, seat) => match.decisionOf(seat)));
  return {
    result: match.result,
    seconds: shownAt / 1000,
    turns: { fewestDecisions, longestWaitSeconds: longestWait / 1000 },
  };
}
