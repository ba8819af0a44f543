import { defineSentences, formatFor, isolate } from "#kit/rules";
import type { BrandFull, BrandId } from "../rules/brands.ts";
import type { Circuit } from "../rules/circuit.ts";

const format = formatFor("en-GB");

const brands: Record<BrandId, string> = {
  zoomer: "Zoomer",
  gripwell: "Gripwell",
  thicket: "Thicket",
  daisy: "Daisy",
};

export default defineSentences({
  title: "Mower Championship",
  blurb: "Race lawn mowers round the garden. The leader cuts a fast lane for everybody behind.",
  howToPlay: [
    "Point the way you want to go, for two laps. The lowest total time wins.",
    "Cut grass is faster than long, and mud is slow. Point backwards to reverse.",
  ],
  options: { rounds: { label: "Rounds", hint: "From 2 to 4." } },
  pick: {
    label: "Mower",
    choices: {
      zoomer: { name: brands.zoomer, hint: "fastest, but it slides" },
      gripwell: { name: brands.gripwell, hint: "best in the bends" },
      thicket: { name: brands.thicket, hint: "best in long grass" },
      daisy: { name: brands.daisy, hint: "an all-rounder" },
    },
    confirm: (name, brand) => `${isolate(name)} is entered on a ${brand}.`,
  },
  figures: {
    matches: (count) => ["Matches", format.number(count)],
    unfinishedRate: (rate) => ["Unfinished races", format.percent(rate, 2)],
    winRate: (rate) => ["Wins per start", format.percent(rate, 1)],
  },
  histogram: "Seconds for a race",
  fileName: "mower-championship.csv",
  refusals: {
    "brand-full": ({ limit }: BrandFull) =>
      `There can be only ${limit} mowers of one brand. Choose another.`,
  },
  brands,
  round: (round: number) => `Round ${round}`,
  circuits: {
    cottage: "Cottage Garden",
    orchard: "The Orchard",
    pond: "Duck Pond",
    maze: "Hedge Maze",
  } satisfies Record<Circuit["id"], string>,
  roundOn: (round: number, circuit: string) => `Round ${round}: ${circuit}`,
  progress: (round: number, of: number) => `Round ${round} of ${of}`,
  position: "Place",
  lap: "Lap",
  lapOf: (lap: number, laps: number) => `Lap ${lap}/${laps}`,
  wrongWay: "Wrong way!",
  go: "Go!",
  lastLap: (name: string) => `${isolate(name)} is on the last lap.`,
  finished: (name: string, ms: number) => `${isolate(name)} finishes in ${format.raceTime(ms)}.`,
  timedOut: (name: string, ms: number) =>
    `${isolate(name)} is still out, and is given ${format.raceTime(ms)}.`,
});
