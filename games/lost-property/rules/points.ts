import { itemAt, type Seat } from "#kit/rules";
import { itemInHand, pickersOf, type Maker, type Office } from "./office.ts";

const POINTS = { find: 1000, fool: 500 } as const;
const SMALLEST_COIN = 10;

/** What one label comes to, as it is revealed. */
export interface Verdict {
  choice: number;
  /** Its writers, or for the truth the artist. */
  makers: Maker[];
  pickers: Seat[];
  makerPoints: number;
  pickerPoints: number;
}

export function verdictOf(office: Office): Verdict {
  const item = itemInHand(office);
  const choice = itemAt(office.untold, 0);
  const { writers } = itemAt(item.labels, choice);
  const pickers = pickersOf(item, choice);
  const isTrue = writers.length === 0;
  return {
    choice,
    makers: (isTrue ? [item.drawing.artist] : writers).map((maker) => ({ ...maker })),
    pickers,
    makerPoints: pickers.length * (isTrue ? perFinder(office) : POINTS.fool),
    pickerPoints: isTrue ? POINTS.find : 0,
  };
}

/**
 * An artist earns about what the average guesser does from the drawing, so that being shown is
 * neither luck nor loss. Where all the others labelled it, that includes a chance to fool.
 */
function perFinder(office: Office): number {
  const guessers = office.players.length - 1;
  const satOut = itemInHand(office).asked.length === guessers;
  const pot = POINTS.find + (satOut ? POINTS.fool : 0);
  return Math.round(pot / guessers / SMALLEST_COIN) * SMALLEST_COIN;
}

export function payOut(office: Office): void {
  const { makers, pickers, makerPoints, pickerPoints } = verdictOf(office);
  for (const { seat } of makers) itemAt(office.players, seat).score += makerPoints;
  for (const seat of pickers) itemAt(office.players, seat).score += pickerPoints;
}
