import type { BrandId } from "../../games/mower/brands.ts";
import type { Circuit } from "../../games/mower/circuit.ts";
import { isolate } from "../format.ts";
import type { GameSentences } from "../sentences.ts";
import { championship } from "./championship.ts";
import { format } from "./format.ts";
import { botsOption } from "./match.ts";

const rounds = { label: "Rounds", hint: "From 2 to 4." };

const brands: Record<BrandId, string> = {
  zoomer: "Zoomer",
  gripwell: "Gripwell",
  thicket: "Thicket",
  daisy: "Daisy",
};

const racing: GameSentences = {
  title: "Mower Championship",
  blurb: "Race lawn mowers round the garden. The leader cuts a fast lane for everybody behind.",
  howToPlay: [
    "Point the way you want to go, for two laps. The lowest total time wins.",
    "Cut grass is faster than long, and mud is slow. Point backwards to reverse.",
  ],
  options: { rounds, bots: botsOption },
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
};

export const mower = {
  ...racing,
  brands,
  round: championship.round,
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
};

const scoring: GameSentences = {
  title: "Real Mower Race",
  blurb: "Racing on a real lawn? The host enters the times, and everybody follows the standings.",
  howToPlay: [
    "The host registers 2 to 5 competitors, and enters each one's time in every round.",
    "The lowest total time wins.",
  ],
  options: { rounds },
};

export const mowerScores = {
  ...scoring,
  progress: (competitors: number) => `${competitors} registered`,
  nobodyYet: "Nobody has been registered yet.",
  register: "Register",
  times: "Times",
  timesHint:
    "Such as 83.5, or with minutes 1:23.5 or 1.23.5. Each is saved as you leave its field.",
  minutesAndSeconds: (minutes: number, seconds: string) =>
    minutes > 0 ? `${minutes} min ${seconds} s` : `${seconds} s`,
  saving: "Saving…",
  notSaved: "Not saved",
  isItRight: (round: number, time: string) =>
    `Round ${round}: ${time} is far from the other times. Is it right?`,
  itIsRight: "It is right",
  changeTo: (time: string) => `Change to ${time}`,
  correct: (name: string) => `Correct ${isolate(name)}`,
  save: "Save",
  timeOf: (name: string, round: number) => `${isolate(name)}, round ${round}`,
  withdraw: (name: string) => `Withdraw ${isolate(name)}`,
  close: "Close the championship",
  saveFirst: (fields: readonly string[]) =>
    `The championship cannot be closed until every time is saved. Not saved: ${fields.join("; ")}.`,
  closing: {
    title: "Close the championship?",
    winners: (names: readonly string[], time: string) =>
      `${format.names(names)} ${names.length > 1 ? "share the win" : "wins"}, in ${time}.`,
    odd: (fields: readonly string[]) => `Far from the other times: ${fields.join("; ")}.`,
    warning: "No time can be changed afterwards.",
    yes: "Close it",
  },
  keeper: (name: string) => `${isolate(name)} keeps the score.`,
  entered: (name: string, brand: string) => `${isolate(name)} is entered (${isolate(brand)}).`,
  withdrawn: (name: string) => `${isolate(name)} has withdrawn.`,
  reinstated: (name: string) => `${isolate(name)} is back in the championship.`,
  corrected: (was: string, name: string, brand: string) =>
    `The entry for ${isolate(was)} now reads ${isolate(name)} (${isolate(brand)}).`,
  timed: (name: string, round: number, ms: number) =>
    `${isolate(name)}, round ${round}: ${ms > 0 ? format.raceTime(ms) : "no time"}.`,
  closed: "The championship is closed.",
};
