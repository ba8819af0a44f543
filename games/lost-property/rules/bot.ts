/** Bots fill seats so that one person can try the game. They make no attempt to be funny. */
import { range, type Known, type Random, type Seat, type Stroke } from "#kit/rules";
import type { LostAction } from "./actions.ts";
import type { Language, LostOptions } from "./office.ts";
import type { LostSecret, LostView } from "./view.ts";

export const PLAIN_LABELS: Record<Language, readonly string[]> = {
  en: [
    "a grey sock",
    "a small box",
    "a brown hat",
    "an old bag",
    "a left glove",
    "a plain cup",
    "a spare key",
    "a blue pen",
  ],
  sv: [
    "en grå strumpa",
    "en liten låda",
    "en brun hatt",
    "en gammal väska",
    "en vänstervante",
    "en vanlig kopp",
    "en extranyckel",
    "en blå penna",
  ],
};

/** A parcel, a suitcase and an umbrella, as lines on a grid of ten by ten. */
const DOODLES = [
  ["23 83 88 28 23", "53 58", "53 31 33 73 71 53"],
  ["13 93 98 18 13", "43 42 62 63", "33 38", "73 78"],
  ["15 23 42 62 83 95 15", "55 58 49 38"],
];
const GRID = 100;
const WOBBLE = 30;

function doodle(random: Random): Stroke[] {
  const place = (digit: string): number => Number(digit) * GRID + random.below(WOBBLE) - WOBBLE / 2;
  return random.pick(DOODLES).map((line) => ({
    colour: 0,
    width: 1,
    points: (line.match(/\d/gu) ?? []).map(place),
  }));
}

export function botAction(
  { beat, choices }: LostView,
  _seat: Seat,
  random: Random,
  { options, secret }: Known<LostOptions, LostSecret>,
): LostAction {
  if (beat === "draw") return { kind: "draw", strokes: doodle(random), isBot: true };
  if (beat === "label") {
    return { kind: "label", text: random.pick(PLAIN_LABELS[options.language]), isBot: true };
  }
  const open = range(choices).filter((choice) => !secret?.own.includes(choice));
  return { kind: "guess", choice: random.pick(open), isBot: true };
}
