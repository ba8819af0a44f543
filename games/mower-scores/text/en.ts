import { defineSentences, formatFor, isolate, type RefusalSentences } from "#kit/rules";
import type { ScoresRefusal } from "../rules/entries.ts";

const format = formatFor("en-GB");

const refusals: RefusalSentences<ScoresRefusal> = {
  "championship-full": ({ limit }) => `A championship has room for ${limit} competitors.`,
  "already-entered": ({ name }) => `A competitor called ${isolate(name)} has already entered.`,
  "brand-full": ({ limit }) => `There can be only ${limit} mowers of one brand. Choose another.`,
  "too-few-competitors": ({ min }) => `A championship takes at least ${min} competitors.`,
  "times-missing": ({ count }) =>
    `${count === 1 ? "A time is" : `${count} times are`} still missing. Enter them all first.`,
};

export default defineSentences({
  title: "Real Mower Race",
  blurb: "Racing on a real lawn? The host enters the times, and everybody follows the standings.",
  howToPlay: [
    "The host registers 2 to 5 competitors, and enters each one's time in every round.",
    "The lowest total time wins.",
  ],
  options: { rounds: { label: "Rounds", hint: "From 2 to 4." } },
  fileName: "mower-championship.csv",
  refusals,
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
});
