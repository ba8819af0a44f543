/** The check that a secret stays secret. `../api.ts` says what it finds, and what it cannot. */
import assert from "node:assert/strict";
import type { TurnGame } from "../../shared/kit/contract.ts";
import type { SecretFact, Value } from "./facts.ts";
import { glimpsesOf, type Glimpse } from "./glimpses.ts";
import { givesAway, isCopy } from "./telling.ts";

/** Large enough for a majority, and small enough that each seat is often the odd one. */
const TABLE = 6;
/** At a smaller table one can work out the others' roles from one's own. */
const LEAST_FOR_DOUBT = 4;
/** A new deal may give a seat what it had, so a fact is never fresh in every match. */
const FRESH_SHARE = 1 / 4;

export interface Secrecy<View> {
  /** Whether this field of a seat's secret is still to be hidden, when the view is this. */
  isSecret?(this: void, field: string, view: View): boolean;
}

/** One fact of the secrets, in the matches that have it at one stage. */
interface Watched extends Omit<SecretFact, "value"> {
  name: string;
  glimpses: Glimpse[];
  values: Value[];
  /** The names of the stage's other facts that are not the same in every match. */
  clues: { open: string[]; secret: [name: string, SecretFact][] };
}

export function checkSecrets(game: TurnGame, { isSecret }: Secrecy<object>): void {
  const { minPlayers, maxPlayers } = game.box;
  let isAnyWatched = false;
  for (const seats of new Set([minPlayers, Math.min(maxPlayers, Math.max(minPlayers, TABLE))])) {
    const past: Watched[] = [];
    for (const stage of glimpsesOf(game, seats)) {
      for (const fact of watchedIn(stage, isSecret)) {
        isAnyWatched = true;
        if (new Set(fact.values).size === 1) continue;
        past.push(fact);
        const leak =
          isSecret || isFresh(fact)
            ? (leakToAll(fact) ?? leakToSeat(fact, seats) ?? leakOfList(fact, seats))
            : leakByDue(fact, past);
        if (leak) assert.fail(`At a table of ${seats}, ${leak} ${wayOut(fact)}`);
      }
    }
  }
  assert.ok(
    isAnyWatched || !isSecret,
    "isSecret was never true, so nothing was checked. It is handed the name of each field of the secret.",
  );
}

function watchedIn(stage: Glimpse[], isSecret: Secrecy<object>["isSecret"]): Watched[] {
  const watched = new Map<string, Watched>();
  const clues = {
    open: varyingIn(
      stage.map(({ open }) => open),
      (value) => value,
    ).map(([name]) => name),
    secret: varyingIn(
      stage.map(({ facts }) => facts),
      ({ value }) => value,
    ),
  };
  for (const glimpse of stage) {
    for (const [name, { value, ...fact }] of glimpse.facts) {
      if (isSecret && !isSecret(fact.field, glimpse.view)) continue;
      const entry = watched.get(name) ?? { ...fact, name, clues, glimpses: [], values: [] };
      entry.glimpses.push(glimpse);
      entry.values.push(value);
      watched.set(name, entry);
    }
  }
  return [...watched.values()];
}

function varyingIn<Fact>(
  all: Map<string, Fact>[],
  valueOf: (fact: Fact) => Value,
): [string, Fact][] {
  const met = new Map<string, Fact>();
  for (const facts of all) facts.forEach((fact, name) => met.set(name, fact));
  return [...met].filter(([name, one]) =>
    all.some((facts) => {
      const other = facts.get(name);
      return other === undefined || valueOf(other) !== valueOf(one);
    }),
  );
}

function isFresh({ name, glimpses }: Watched): boolean {
  return glimpses.filter(({ fresh }) => fresh.has(name)).length >= glimpses.length * FRESH_SHARE;
}

/** The name of a public fact that gives it away. */
function clueTo(
  { glimpses, values, clues }: Watched,
  isMeant: (name: string) => boolean,
): string | undefined {
  return clues.open.filter(isMeant).find((name) =>
    givesAway(
      glimpses.map(({ open }) => open.get(name)),
      values,
    ),
  );
}

const isOfDue = (name: string): boolean => name.startsWith("due");

function leakToAll(fact: Watched): string | undefined {
  const clue = clueTo(fact, (name) => !isOfDue(name));
  if (!clue) return leakByDue(fact, []);
  const mend = clue.startsWith("view")
    ? "Everybody gets the view, which is the whole state unless the rules have a `view` that leaves things out."
    : "Everybody gets that, so leave it out until the reveal.";
  return `${clue} gives away ${fact.name}. ${mend}`;
}

/** Once a fact has been revealed, it may well decide who is due. */
function leakByDue(fact: Watched, past: readonly Watched[]): string | undefined {
  if (!clueTo(fact, isOfDue)) return undefined;
  const isOut = past.some((it) => it.name === fact.name && clueTo(it, (name) => !isOfDue(name)));
  if (isOut) return undefined;
  return `due gives away ${fact.name}. Everybody sees who is waited for, so have every seat act.`;
}

function leakToSeat(
  { name, seat, field, glimpses, values, clues }: Watched,
  seats: number,
): string | undefined {
  const tells = seats < LEAST_FOR_DOUBT ? isCopy : givesAway;
  const telling = clues.secret.filter(
    ([clue, other]) =>
      other.path !== undefined &&
      other.seat !== seat &&
      tells(
        glimpses.map(({ facts }) => facts.get(clue)?.value),
        values,
      ),
  );
  // Seats that have the same in the same field were meant to share it.
  const sharers = telling.filter(([, it]) => it.field === field).map(([, it]) => it.seat);
  const [clue] = telling.find(([, it]) => !sharers.includes(it.seat)) ?? [];
  return clue && `${clue} gives away ${name}. Give each seat only its own.`;
}

/** As when `secret` gives `hands` for `hands[seat]`. */
function leakOfList({ field, glimpses }: Watched, seats: number): string | undefined {
  const isWholeList = ({ secrets }: Glimpse): boolean => {
    const parts = secrets.map((it): unknown =>
      field ? Reflect.get(Object(it) as object, field) : it,
    );
    const isBySeat = parts.every((part) => Array.isArray(part) && part.length === seats);
    return isBySeat && new Set(parts.map((part) => JSON.stringify(part))).size === 1;
  };
  if (seats === 1 || !glimpses.every(isWholeList)) return undefined;
  return `every seat's secret${field && `.${field}`} is the same list, with an item for each seat. Give each seat only its own.`;
}

function wayOut({ field }: Watched): string {
  return `If it is meant to be known by then, say so: conformanceOf(game, sentences, { isSecret: (field, view) => … })${field && `, with false for "${field}"`}.`;
}
