/** Who is ahead, and who has passed whom. */
import { firstsOf, itemAt, placesOf, range, type Seat } from "#kit/rules";
import type { ShowdownEvent, Tempo } from "./events.ts";
import { isLastRound, type Table } from "./table.ts";

/** With more players than this, an ordinary round's bets are shown in one sweep. */
const SMALL_TABLE = 4;

type Histories = readonly { readonly history: readonly number[] }[];

/** By seat, as of the latest round to be settled, or of one so many before it. */
export function placesAfter(players: Histories, roundsAgo = 0): number[] {
  const chips = players.map(({ history }) => history.at(-1 - roundsAgo) ?? 0);
  return placesOf(chips, (one, other) => one > other);
}

/** The leader first. */
export function inOrder(places: readonly number[]): Seat[] {
  return range(places.length).toSorted((one, other) => itemAt(places, one) - itemAt(places, other));
}

export function tempoOf(table: Table): Tempo {
  if (isLastRound(table)) return "slow";
  return table.players.length > SMALL_TABLE ? "quick" : "steady";
}

/** Once the round is in the players' histories. */
export function announceStandings(table: Table): ShowdownEvent[] {
  const [before, after] = [placesAfter(table.players, 1), placesAfter(table.players)];
  const isAnyLeft = table.players.some(({ chips }) => chips > 0);
  const leaders = isAnyLeft ? firstsOf(after) : [];
  const former = firstsOf(before);
  const isLast = isLastRound(table);
  const lead: ShowdownEvent = {
    kind: "lead",
    leaders,
    // At the start all are level, and nobody has a lead to lose.
    deposed: former.length < after.length ? former.filter((seat) => !leaders.includes(seat)) : [],
    isNews: leaders.join() !== former.join(),
    isLast,
  };
  const climb = isLast ? undefined : bestClimb(before, after);
  return [{ kind: "standings" }, lead, ...(climb ? [{ kind: "overtake" as const, ...climb }] : [])];
}

function bestClimb(before: number[], after: number[]): { seat: Seat; passed: Seat[] } | undefined {
  const isAhead = (places: number[], one: Seat, other: Seat): boolean =>
    itemAt(places, one) < itemAt(places, other);
  const [best] = inOrder(after)
    .filter((seat) => after[seat] !== 1)
    .map((seat) => ({
      seat,
      passed: inOrder(before).filter((it) => isAhead(before, it, seat) && isAhead(after, seat, it)),
    }))
    .toSorted((one, other) => other.passed.length - one.passed.length);
  return best?.passed.length ? best : undefined;
}
