import { defineSentences, formatFor, isolate } from "#kit/rules";
import type { PrizeKind } from "../rules/schema.ts";
import type { Yard } from "../rules/yards.ts";

const format = formatFor("en-GB");

export default defineSentences({
  title: "Turf War",
  blurb: "Two teams, one lawn. Mow it in your colour, and mow over theirs.",
  howToPlay: [
    "Point the way you want to go. Your stripes take your team's colour, even on top of theirs.",
    "Ram a rival from the side or from behind, and they mow for you for three seconds.",
    "The most lawn over three rounds wins. The last round counts double.",
  ],
  options: { seconds: { label: "Seconds in a round", hint: "From 20 to 120." } },
  teams: ["Dandelions", "Bluebells"],
  robot: "Robot",
  yards: {
    green: { name: "Village Green", twist: "Run over a gnome for a burst of your colour" },
    orchard: { name: "Muddy Orchard", twist: "Petrol gives you a giant blade" },
    pond: { name: "Midnight Pond", twist: "Gnomes and petrol, and it counts double" },
  } satisfies Record<Yard["id"], { name: string; twist: string }>,
  youMowFor: (team: string) => `You mow for the ${team}`,
  turned: (team: string) => `Rammed! You are mowing for the ${team}`,
  lawn: "Lawn",
  hurry: "Fifteen seconds! It's raining prizes.",
  time: "Blades up!",
  measuring: "Measuring the lawn…",
  takesRound: (team: string) => `The ${team} take the round!`,
  level: "Level, to the last blade of grass!",
  bestMower: "Best mower",
  total: "Total",
  area: (metres: number) => `${format.number(metres)}\u00a0m²`,
  rammed: (name: string, victim: string) => `${isolate(name)} rams ${isolate(victim)}.`,
  took: {
    gnome: (name: string) => `${isolate(name)} runs over a gnome.`,
    petrol: (name: string) => `${isolate(name)} fills up with petrol.`,
  } satisfies Record<PrizeKind, unknown>,
  mowedMost: (names: readonly string[], area: string) =>
    `${format.names(names)} won the most lawn: ${area}.`,
});
