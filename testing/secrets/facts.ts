/** A moment of a match, taken apart into small facts that can be compared between matches. */
import type { Seat } from "../../shared/kit/contract.ts";
import type { GameEvent } from "../../shared/kit/events.ts";
import { range } from "../../shared/lists.ts";
import type { TurnMatch } from "../../shared/match/turn-match.ts";

export type Value = string | number | boolean;

/** By name, such as `view.hands.0.2`. What is `null` or `undefined` is no fact. */
export type Facts = Map<string, Value>;

export interface SecretFact {
  value: Value;
  /** Nobody's, if it is what most seats are told. */
  seat?: Seat;
  /** The field of the secret that it lies in. Empty for a secret that is not an object. */
  field: string;
  /** Within the secret. It has none if it is only known by comparing seats. */
  path?: string;
}

/** All that a spectator is sent. */
export function publicFactsOf(match: TurnMatch, events: readonly GameEvent[]): Facts {
  const { view, due, phase, ballot, worksOnShow, seats } = match;
  const onShow = worksOnShow.map((work) => (typeof work === "string" ? work : undefined));
  const byKind: Record<string, GameEvent[]> = {};
  for (const event of events) (byKind[event.kind] ??= []).push(event);
  const open = { view, events: byKind, due, phase, ballot, onShow };
  return new Map(Object.entries(open).flatMap(([name, it]) => leavesOf(it, name, seats)));
}

/** By what a message calls them. */
export function secretFactsOf(secrets: readonly unknown[]): Map<string, SecretFact> {
  const facts = new Map<string, SecretFact>();
  const bySeat = secrets.map((secret): Facts => new Map(leavesOf(secret, "secret")));
  for (const path of new Set(bySeat.flatMap((own) => [...own.keys()]))) {
    const field = /^secret\.([^\d.][^.]*)/.exec(path)?.[1] ?? "";
    const values = bySeat.map((own) => own.get(path));
    values.forEach((value, seat) => {
      if (value !== undefined) facts.set(`seat ${seat}'s ${path}`, { value, seat, field, path });
    });

    // An impostor may not know that they are one, so no secret need say it.
    const usual = values.find((it) => values.filter((to) => to === it).length > values.length / 2);
    if (usual === undefined) continue;
    facts.set(`most seats' ${path}`, { value: usual, field });
    const typical = bySeat[values.indexOf(usual)];
    bySeat.forEach((own, seat) => {
      // One who is simply told less, such as an artist who needs no clue, is no impostor.
      if (!own.has(path) && [...own.keys()].every((it) => typical?.has(it))) return;
      const value = own.get(path) !== usual;
      facts.set(`whether seat ${seat}'s ${path} differs from most`, { value, seat, field });
    });
  }
  return facts;
}

/** Given the number of seats, a list of numbers also says of each seat whether it is in it. */
function leavesOf(value: unknown, path: string, seats = 0): [string, Value][] {
  if (value === null || value === undefined) return [];
  if (typeof value !== "object") return [[path, value as Value]];
  const named = Array.isArray(value) ? range(seats).filter((seat) => value.includes(seat)) : [];
  return [
    ...Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`, seats)),
    ...named.map((seat): [string, Value] => [`${path} (whether it holds ${seat})`, true]),
  ];
}
