/** The state of a match, and what can be played in it. */
import {
  firstsOf,
  itemAt,
  placesOf,
  range,
  z,
  type Phased,
  type Result,
  type Seat,
} from "#kit/rules";

export const LANGUAGES = ["en", "sv"] as const;
export type Language = (typeof LANGUAGES)[number];

export type YesButOptions = { rounds: number; language: Language };

export const ActionShape = z.union([
  z.strictObject({
    kind: z.literal("write"),
    text: z.string(),
    isStock: z.optional(z.literal(true)),
  }),
  z.strictObject({ kind: z.literal("vote"), yes: z.boolean(), expectsYes: z.boolean() }),
]);
export type Action = z.infer<typeof ActionShape>;

export type Beat =
  | "deal"
  | "write"
  | "vote"
  | "split"
  | "lone"
  | "author"
  | "points"
  | "ballot"
  | "prize"
  | "standings"
  | "over";

export interface Catch {
  seat: Seat;
  text: string;
  /** Sent by a bot or a stand-in. */
  isStock: boolean;
}

/** Those who share an offer. In a small room each is a group of one. */
export interface Group {
  offer: string;
  members: Seat[];
  catches: Catch[];
}

/** An offer with its catch, as it is put to the room. */
export interface Pitch {
  offer: string;
  text: string;
  isStock: boolean;
  authors: Seat[];
  /** The authors who can take the prize for the funniest, which no bot can. */
  wits: Seat[];
}

export interface Vote {
  yes: boolean;
  expectsYes: boolean;
}

export interface Prize {
  round: number;
  pitch: Pitch;
  votes: number;
  /** Another had as many votes, and lost the draw. */
  isByLot: boolean;
}

export interface Show extends Phased<Beat>, YesButOptions {
  round: number;
  /** By seat. */
  points: number[];
  groups: Group[];
  /** This round's, in the order that they are shown, and which of them is on. */
  pitches: Pitch[];
  at: number;
  /** By seat, on the pitch that is on. */
  votes: (Vote | null)[];
  nominees: Pitch[];
  prizes: Prize[];
}

export function setUp(seats: number, { rounds, language }: YesButOptions): Show {
  return {
    phase: "deal",
    phasesEnded: 0,
    rounds,
    language,
    round: 1,
    points: range(seats).map(() => 0),
    groups: [],
    pitches: [],
    at: 0,
    votes: [],
    nominees: [],
    prizes: [],
  };
}

export function seatsIn({ points }: Pick<Show, "points">): Seat[] {
  return range(points.length);
}

export function pitchOn({ pitches, at }: Show): Pitch {
  return itemAt(pitches, at);
}

export function placesBy(points: readonly number[]): number[] {
  return placesOf(points, (one, other) => one > other);
}

export function lastToFirst(points: readonly number[]): Seat[] {
  return range(points.length).toSorted((one, other) => itemAt(points, one) - itemAt(points, other));
}

export function result(show: Show): Result | undefined {
  if (show.phase !== "over") return undefined;
  const places = placesBy(show.points);
  const winners = firstsOf(places).filter((seat) => show.points[seat] !== 0);
  return { places, winners };
}
