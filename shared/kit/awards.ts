import type { Result, Seat } from "./contract.ts";
import type { GameEvent } from "./events.ts";
import type { Options } from "./options.ts";
import type { Work } from "./works.ts";

/** An event, and how many actions or ticks had been played once it had happened. */
export type Dated<Event> = Event & { at: number };

/** A match that has been played to its end. */
export interface Story<Event extends GameEvent = GameEvent, View = unknown> {
  events: readonly Dated<Event>[];
  /** The last one. */
  view: View;
  result: Result;
  /** In a game with works: what everybody saw once the event with this `at` had happened. */
  showingAt(at: number): Showing<View>;
}

export interface Showing<View = unknown> {
  view: View;
  works: readonly Work[];
}

/** Something that somebody did, and its size. `who` is an index into the result's places. */
export type Mark = readonly [who: number, figure: number];

export interface Claim {
  who: number;
  figure: number;
  /** Among those who have a figure, from 1. Equals share one. */
  place: number;
  isShared: boolean;
  /** How clear the lead over the next figure is, split among equals. Above 0, and at most 1. */
  strength: number;
}

/** An answer or a drawing that is worth keeping. */
export interface BestWork {
  /** Why it is, as a key of the sentences' `works`. */
  kind: string;
  figure: number;
  makers: readonly Seat[];
  at: number;
  /** Indexes into the works on show at `at`: one drawing at most, and words with the punch line last. */
  parts: readonly number[];
}

/** Of a replay, in actions or ticks. What happened after `from` is played, up to `to` or the end. */
export interface Stretch {
  from: number;
  to: number;
  /** Whose moment it is. */
  seat?: Seat;
  /** The kind of an event that comes with the last action, and that would clear the moment away. */
  endsBefore?: string;
}

/** Something that can be a club's record, with the stretch of the replay that shows it. */
export interface Feat extends Pick<Stretch, "from" | "to"> {
  /** A key of the sentences' `feats`. */
  kind: string;
  /** Where it was done. Feats are compared only within one game, mode, kind and course. */
  course?: string;
  who: Seat;
  figure: number;
  isLowBest?: boolean;
}

export interface AwardSentences<Kind extends string = string> {
  /** Each teases luck or a choice, and never a person, in under twelve words. */
  awards: Record<Kind, { name: string; line: (figure: number) => string }>;
  /** What the best moment is. A game that has none needs none. */
  moment?: string;
  /** What each kind of best work is praised for. */
  works?: Record<string, (figure: number) => string>;
  feats?: Record<string, { name: (course: string) => string; figure: (figure: number) => string }>;
}

export interface Awards<
  Event extends GameEvent = GameEvent,
  View = unknown,
  Kind extends string = string,
> {
  /** Who has a claim to each award, the best first. The host picks which of them are given. */
  claims(story: Story<Event, View>): Record<Kind, Claim[]>;
  bestMoment?(story: Story<Event, View>): Stretch | undefined;
  /** The best first. A recap leaves out any of which a part is hidden, so name more than a few. */
  bestWorks?(story: Story<Event, View>): BestWork[];
  /** A game with works or prompts has none, since a club's replay could not hide anything. */
  feats?(story: Story<Event, View>, options: Options): Feat[];
  /** For a best work's words that do not read well as they were typed. */
  reword?(words: readonly string[], view: View): string[];
  /** By language. English stands in for one that is missing. */
  sentences: { en: AwardSentences<Kind> } & Record<string, AwardSentences<Kind>>;
}

export function eventsOf<Event extends GameEvent, Kind extends Event["kind"]>(
  { events }: Story<Event>,
  kind: Kind,
): Dated<Extract<Event, { kind: Kind }>>[] {
  return events.filter((it): it is Dated<Extract<Event, { kind: Kind }>> => it.kind === kind);
}

/** By how often each is named. Like the three below, it gives no claim for a zero. */
export function mostOften(named: readonly number[]): Claim[] {
  return mostInAll(named.map((who) => [who, 1]));
}

export function mostInAll(marks: readonly Mark[]): Claim[] {
  const totals = figuresBy(marks, (one, other) => one + other);
  return claimsOf(totals.toSorted(([, one], [, other]) => other - one));
}

export function highest(marks: readonly Mark[]): Claim[] {
  return claimsOf(figuresBy(marks, Math.max).toSorted(([, one], [, other]) => other - one));
}

export function lowest(marks: readonly Mark[]): Claim[] {
  return claimsOf(figuresBy(marks, Math.min).toSorted(([, one], [, other]) => one - other));
}

function figuresBy(marks: readonly Mark[], join: (one: number, other: number) => number): Mark[] {
  const figures = new Map<number, number>();
  for (const [who, figure] of marks) {
    const known = figures.get(who);
    figures.set(who, known === undefined ? figure : join(known, figure));
  }
  return [...figures];
}

function claimsOf(ranked: readonly Mark[]): Claim[] {
  const figures = ranked.map(([, figure]) => figure);
  return ranked.flatMap(([who, figure]) => {
    if (figure <= 0) return [];
    const [first, last] = [figures.indexOf(figure), figures.lastIndexOf(figure)];
    const rival = Math.max(0, figures[last + 1] ?? 0);
    const lead = Math.abs(figure - rival) / Math.max(figure, rival);
    const strength = lead / (last - first + 1);
    return { who, figure, place: first + 1, isShared: last > first, strength };
  });
}

/** The stretch around the event of the greatest size above 0. Of equals, the latest. It has its seat. */
export function aroundGreatest<Event extends { at: number; seat?: Seat }>(
  events: readonly Event[],
  sizeOf: (event: Event) => number,
  { before = 1, after = 0 } = {},
): Stretch | undefined {
  const best = events.toSorted((one, other) => sizeOf(one) - sizeOf(other)).at(-1);
  if (!best || sizeOf(best) <= 0) return undefined;
  const { at, seat } = best;
  return { from: Math.max(0, at - before), to: at + after, ...(seat !== undefined && { seat }) };
}

/** `counted(count, "once", "times")` gives `once`, or `2 times`. */
export function counted(count: number, one: string, many: string): string {
  return count === 1 ? one : `${count} ${many}`;
}
