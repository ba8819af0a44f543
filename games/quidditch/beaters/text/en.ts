import { defineSentences, formatFor, isolate } from "#kit/rules";
import classic from "../../text/en.ts";

const format = formatFor("en-GB");
const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

export default defineSentences({
  title: "Beaters",
  blurb: "Two seekers chase the snitch, and everybody else pelts them. A new pair every level.",
  howToPlay: [
    "Seekers: each snitch is 150 points for your side. Keep out of the rings.",
    "Beaters: tap ahead of the other side's seeker. A hit is 10 points. Mind your own!",
  ],
  options: classic.options,
  house: "The house",
  pitch: "Pitch",
  swing: "Swing",
  toSwing: (key: string) => `${key} or a click to swing`,
  aimAt: (name: string) => `Tap ahead of ${isolate(name)}`,
  youAreNext: "You fly next!",
  seeker: "Seeker",
  next: "Next",
  against: "v",
  nextSeekers: "Next seekers",
  lineUp: (level: string, names: readonly string[]) => `${level}. ${format.names(names)} seek.`,
  struck: (beater: string, seeker: string) => `${isolate(beater)} hits ${isolate(seeker)}!`,
  ownGoal: (beater: string, seeker: string) =>
    `Oops! ${isolate(beater)} hits teammate ${isolate(seeker)}.`,
  caught: (name: string) => `${isolate(name)} catches the snitch!`,
  timeUp: "Time!",
  scores: (scores: readonly number[]) => scores.map((it) => format.number(it)).join(" – "),
  status: (team: string) => `Seeker for the ${team}`,
  standing: (catches: number, hits: number) =>
    `${counted(catches, "catch", "catches")}, ${counted(hits, "hit", "hits")}`,
  topBeater: (names: readonly string[], hits: number) =>
    `Meanest bat: ${format.names(names)}, with ${counted(hits, "hit", "hits")}.`,
  topMenace: (names: readonly string[], ownGoals: number) =>
    `With friends like these: ${format.names(names)}, with ${counted(ownGoals, "own goal", "own goals")}.`,
});
