import type { Result } from "./contract.ts";
import type { GameEvent } from "./events.ts";

/** An event, and how many actions or ticks had been played once it had happened. */
export type Dated<Event> = Event & { at: number };

/** A match that has been played to its end. */
export interface Story<Event extends GameEvent = GameEvent, View = unknown> {
  events: readonly Dated<Event>[];
  /** The last one. */
  view: View;
  result: Result;
}

/** Something that somebody did, and its size. `who` is an index into the result's places. */
export type Mark = readonly [who: number, figure: number];

export interface Claim {
  who: number;
  figure: number;
  /** How clear the lead is: above 0, and 1 if nobody else has a figure. */
  strength: number;
}

/** Of a replay, in actions or ticks. What happened after `from` is played, up to `to` or the end. */
export interface Stretch {
  from: number;
  to: number;
}

export interface AwardSentences<Kind extends string = string> {
  /** Each teases luck or a choice, and never a person, in under twelve words. */
  awards: Record<Kind, { name: string; line: (figure: number) => string }>;
  /** What the best moment is. A game that has none needs none. */
  moment?: string;
}

export interface Awards<
  Event extends GameEvent = GameEvent,
  View = unknown,
  Kind extends string = string,
> {
  /** Who has earned each award, if anybody has. The host picks which of them are given. */
  claims(story: Story<Event, View>): Record<Kind, Claim | undefined>;
  bestMoment?(story: Story<Event, View>): Stretch | undefined;
  /** By language. English stands in for one that is missing. */
  sentences: { en: AwardSentences<Kind> } & Record<string, AwardSentences<Kind>>;
}

export function eventsOf<Event extends GameEvent, Kind extends Event["kind"]>(
  { events }: Story<Event>,
  kind: Kind,
): Dated<Extract<Event, { kind: Kind }>>[] {
  return events.filter((it): it is Dated<Extract<Event, { kind: Kind }>> => it.kind === kind);
}

/** Whoever is named most often. Like the three below, it gives nothing for a tie or a zero. */
export function mostOften(named: readonly number[]): Claim | undefined {
  return mostInAll(named.map((who) => [who, 1]));
}

export function mostInAll(marks: readonly Mark[]): Claim | undefined {
  const totals = figuresBy(marks, (one, other) => one + other);
  return leaderOf(totals.toSorted(([, one], [, other]) => other - one));
}

export function highest(marks: readonly Mark[]): Claim | undefined {
  return leaderOf(figuresBy(marks, Math.max).toSorted(([, one], [, other]) => other - one));
}

export function lowest(marks: readonly Mark[]): Claim | undefined {
  return leaderOf(figuresBy(marks, Math.min).toSorted(([, one], [, other]) => one - other));
}

function figuresBy(marks: readonly Mark[], join: (one: number, other: number) => number): Mark[] {
  const figures = new Map<number, number>();
  for (const [who, figure] of marks) {
    const known = figures.get(who);
    figures.set(who, known === undefined ? figure : join(known, figure));
  }
  return [...figures];
}

function leaderOf([first, second]: readonly Mark[]): Claim | undefined {
  if (!first) return undefined;
  const [who, figure] = first;
  const rival = Math.max(0, second?.[1] ?? 0);
  if (figure <= 0 || figure === rival) return undefined;
  return { who, figure, strength: Math.abs(figure - rival) / Math.max(figure, rival) };
}

/** The stretch round the event of the greatest size above 0. Of equals, the latest. */
export function roundGreatest<Event extends { at: number }>(
  events: readonly Event[],
  sizeOf: (event: Event) => number,
  { before = 1, after = 0 } = {},
): Stretch | undefined {
  const best = events.toSorted((one, other) => sizeOf(one) - sizeOf(other)).at(-1);
  return best && sizeOf(best) > 0
    ? { from: Math.max(0, best.at - before), to: best.at + after }
    : undefined;
}

/** `counted(count, "once", "times")` gives `once`, or `2 times`. */
export function counted(count: number, one: string, many: string): string {
  return count === 1 ? one : `${count} ${many}`;
}
