import { formatFor, isolate } from "#kit/rules";
import classic from "../../text/sv.ts";
import type en from "./en.ts";

const format = formatFor("sv-SE");
const hitsOf = (hits: number): string => `${hits} ${hits === 1 ? "träff" : "träffar"}`;

const sv: typeof en = {
  title: "Slagmän",
  blurb: "Två sökare jagar kvicken, och alla andra prickar dem. Nytt par på varje nivå.",
  howToPlay: [
    "Sökare: varje kvick ger laget 150 poäng. Håll dig undan från ringarna.",
    "Slagmän: tryck framför motståndarnas sökare. En träff ger 10 poäng. Akta er egen!",
  ],
  options: classic.options,
  house: "Reserven",
  pitch: "Planen",
  swing: "Slå",
  toSwing: (key) => `${key} eller klick för att slå`,
  aimAt: (name) => `Tryck framför ${isolate(name)}`,
  youAreNext: "Snart flyger du!",
  seeker: "Sökare",
  next: "På tur",
  against: "mot",
  nextSeekers: "Nästa sökare",
  lineUp: (level, names) => `${level}. ${format.names(names)} är sökare.`,
  struck: (beater, seeker) => `${isolate(beater)} prickar ${isolate(seeker)}!`,
  ownGoal: (beater, seeker) =>
    `Hoppsan! ${isolate(beater)} prickar lagkompisen ${isolate(seeker)}.`,
  caught: (name) => `${isolate(name)} fångar kvicken!`,
  timeUp: "Tiden är ute!",
  scores: (scores) => scores.map((it) => format.number(it)).join(" – "),
  status: (team) => `Sökare för ${team}`,
  standing: (catches, hits) => `${catches} ${catches === 1 ? "kvick" : "kvickar"}, ${hitsOf(hits)}`,
  topBeater: (names, hits) => `Vassaste slagträet: ${format.names(names)}, med ${hitsOf(hits)}.`,
  topMenace: (names, ownGoals) =>
    `Med sådana vänner: ${format.names(names)}, med ${ownGoals} självmål.`,
};

export default sv;
