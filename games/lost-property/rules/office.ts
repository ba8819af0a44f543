/** The state of a match. */
import { itemAt, range, type Phased, type Seat, type Work } from "#kit/rules";

export type Language = "en" | "sv";
export type LostOptions = { rounds: number; language: Language };

export type Beat =
  | "dealing"
  | "draw"
  | "label"
  | "guess"
  | "lie"
  | "truth"
  | "standings"
  | "gallery"
  | "prize"
  | "over";

/** Who made something, and whether it was a bot or a stand-in that sat in the seat just then. */
export interface Maker {
  seat: Seat;
  isBot: boolean;
}

export interface Drawing {
  artist: Maker;
  prompt: string;
  strokes: Work;
}

export interface Label {
  text: string;
  /** The truth has none. */
  writers: Maker[];
}

interface Vote extends Maker {
  choice: number;
}

/** A drawing that has come up on the counter. */
export interface Item {
  drawing: Drawing;
  /** Those who are to label it. */
  asked: Seat[];
  /** The false ones as they come in. For the guessing they are shuffled with the truth. */
  labels: Label[];
  guesses: Vote[];
}

export interface Player {
  score: number;
  /** This round's. */
  prompt: string;
  timesShown: number;
  timesAsked: number;
}

interface Winner {
  drawing: Drawing;
  votes: number;
}

export interface Office extends Phased<Beat> {
  options: LostOptions;
  round: number;
  players: Player[];
  /** Those who have finished with this phase's drawing, label, guess or vote. */
  answered: Seat[];
  /** All that are not empty, from every round. */
  drawings: Drawing[];
  /** This round's that may yet come up. */
  shelf: Drawing[];
  /** Labelled at one time, and then guessed one by one from the first. */
  counter: Item[];
  /** The labels of the first item that are still to be revealed, by index. The truth is last. */
  untold: number[];
  gallery: Drawing[];
  votes: Vote[];
  crowdVotes: number[];
  prize: Winner[];
}

export function makePlayer(): Player {
  return { score: 0, prompt: "", timesShown: 0, timesAsked: 0 };
}

export function openOffice(seats: number, options: LostOptions): Office {
  return {
    phase: "dealing",
    phasesEnded: 0,
    options,
    round: 1,
    players: range(seats).map(makePlayer),
    answered: [],
    drawings: [],
    shelf: [],
    counter: [],
    untold: [],
    gallery: [],
    votes: [],
    crowdVotes: [],
    prize: [],
  };
}

export function begin(office: Office, beat: Beat): void {
  office.phase = beat;
  office.answered = [];
}

export function yetToAnswer({ players, answered }: Office): Seat[] {
  return range(players.length).filter((seat) => !answered.includes(seat));
}

export function itemInHand({ counter }: Office): Item {
  return itemAt(counter, 0);
}

export function isBy({ writers }: Label, seat: Seat): boolean {
  return writers.some((writer) => writer.seat === seat);
}

export function pickersOf({ guesses }: Item, choice: number): Seat[] {
  return guesses.filter((guess) => guess.choice === choice).map(({ seat }) => seat);
}
