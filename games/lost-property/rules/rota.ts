/** Whose drawings come up, and who labels which. */
import { itemAt, range, type Random, type Seat } from "#kit/rules";
import type { Drawing, Item, Office } from "./office.ts";

const MOST_WRITERS = 6;
/** With this many drawings by people, no bot's doodle is shown. */
const ENOUGH_DRAWINGS = 3;

/**
 * A big room labels several drawings at once, a few writers to each. So everybody writes equally
 * often, nobody waits for the writers, and there is time to show more drawings.
 */
const ROOMS = [
  { upTo: 5, atOnce: 1, perRound: 5 },
  { upTo: 7, atOnce: 1, perRound: 4 },
  { upTo: 8, atOnce: 2, perRound: 4 },
  { upTo: 18, atOnce: 3, perRound: 6 },
  { upTo: Infinity, atOnce: 5, perRound: 5 },
];

function roomOf({ players }: Office): (typeof ROOMS)[number] {
  return itemAt(
    ROOMS.filter(({ upTo }) => players.length <= upTo),
    0,
  );
}

export function peopleFirst(drawings: readonly Drawing[]): Drawing[] {
  const own = drawings.filter(({ artist }) => !artist.isBot);
  const doodles = drawings.filter(({ artist }) => artist.isBot);
  return own.length >= ENOUGH_DRAWINGS ? own : [...own, ...doodles];
}

/** Keeps as many as a round has time for, by those who have been shown least. */
export function sortShelf(office: Office, random: Random): void {
  const shown = ({ artist }: Drawing): number => itemAt(office.players, artist.seat).timesShown;
  const sorted = random.shuffle(office.shelf).toSorted((one, other) => shown(one) - shown(other));
  office.shelf = peopleFirst(sorted).slice(0, roomOf(office).perRound);
}

export function fillCounter(office: Office, random: Random): void {
  const { players } = office;
  const counter = office.shelf
    .splice(0, roomOf(office).atOnce)
    .map((drawing): Item => ({ drawing, asked: [], labels: [], guesses: [] }));
  const artists = counter.map(({ drawing }) => drawing.artist.seat);
  const asked = (seat: Seat): number => itemAt(players, seat).timesAsked;
  const others = random
    .shuffle(range(players.length).filter((seat) => !artists.includes(seat)))
    .toSorted((one, other) => asked(one) - asked(other));

  // Dealt round like cards, from the second drawing, so that no artist gets their own.
  const writers = counter.length > 1 ? [...artists, ...others] : others;
  writers.slice(0, counter.length * MOST_WRITERS).forEach((seat, at) => {
    itemAt(counter, (at + 1) % counter.length).asked.push(seat);
    itemAt(players, seat).timesAsked++;
  });
  for (const seat of artists) itemAt(players, seat).timesShown++;
  office.counter = counter;
}

/** The index on the counter of the drawing that this seat is to label, or -1. */
export function toLabelBy({ counter }: Office, seat: Seat): number {
  return counter.findIndex(({ asked }) => asked.includes(seat));
}
