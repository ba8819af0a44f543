import { defineSentences, formatFor, isolate } from "#kit/rules";
import type { Moment, Twist } from "../rules/events.ts";
import { bonusFor } from "../rules/racer.ts";

const format = formatFor("en-GB");

/** Each follows on from `hit` or `unhit`. */
const punchlines: Record<Twist, (moment: Moment) => string> = {
  wormhole: ({ to }) => `…all the way to ${to}!`,
  dry: () => "…and the tank is empty.",
  saved: () => "…out of a black hole. How kind!",
  robbed: () => "…and there goes the wormhole!",
  fell: () => "…into a black hole. Unaided!",
  boosted: () => "…into a wormhole. Oops!",
  denied: () => "…right off the Finish!",
  pushed: () => "…into a black hole!",
  home: ({ knock, place }) => {
    const bonus = bonusFor(place) > 0 ? ` +${bonusFor(place)}` : "";
    return `${knock > 0 ? "…too late. Home!" : "…over the Finish!"}${bonus}`;
  },
};

export default defineSentences({
  title: "Mutiny",
  blurb: "Fly two dice and fire the third at a friend. The black holes are waiting.",
  howToPlay: [
    "Fire one die at a rival, in secret, and fly the other two.",
    "The largest die that hits you knocks you back. Holes count where you end up.",
    "Each square is a point, and the first home get a bonus. Out of fuel? Your dice refill the tank.",
  ],
  options: { races: { label: "Races", hint: "How many the cup has, from 1 to 5." } },
  points: "Points",
  race: (race: number, races: number) => `Race ${race} of ${races}`,
  progress: (race: number, races: number, round: string) => `Race ${race}/${races} · ${round}`,
  lastRound: "Last round",
  go: "Fire at will!",
  lastGo: "This one decides it!",

  pickDie: "Which die do you fire? You fly the other two.",
  pickDieDry: "Fire one die. The other two refill your tank.",
  pickDieHome: "You are home, but you can still fire.",
  pickRival: (pips: number) => `Fire the ${pips} at whom?`,
  aimed: (pips: number, name: string) => `Your ${pips} is aimed at ${isolate(name)}.`,
  fireThe: (pips: number) => `Fire the ${pips}`,
  landOn: (square: number) => `Land on ${square}`,
  outlook: {
    clear: "Open space",
    wormhole: (to: number) => `Wormhole to ${to}`,
    blackHole: (to: number) => `Black hole to ${to}`,
    finish: (spare: number) => (spare > 0 ? `Finish, ${spare} to spare` : "Finish, just"),
    dry: "Tank runs dry",
    refuel: "Refuelling",
  },
  home: "Home",
  rival: (name: string, square: number, points: number) =>
    `${isolate(name)}, square ${square}, ${points} points`,
  leadsCup: "leads the cup",

  hit: (culprits: readonly string[], victim: string, pips: number) =>
    `${format.names(culprits)} ${culprits.length > 1 ? "hit" : "hits"} ${isolate(victim)} with a ${pips}…`,
  unhit: (name: string) => `${isolate(name)} sails on…`,
  others: (count: number) => `${count} more`,
  punchlines,
  mobbed: (name: string) => `Nothing personal, ${isolate(name)}…`,
  shots: (count: number) => `…just ${count} shots!`,
  fired: (name: string, pips: number, target: string, square: number) =>
    `${isolate(name)} fires a ${pips} at ${isolate(target)}, and ends up on ${square}.`,
  heldFire: (name: string, square: number) =>
    `${isolate(name)} is too slow to fire, and ends up on ${square}.`,

  after: (race: number, races: number) =>
    race === races ? "The final standings" : `After race ${race} of ${races}`,
  thisRace: "Race",
  cup: "Cup",
  inPoints: (points: number) => (points === 1 ? "1 point" : `${points} points`),
  inRace: (place: string, points: number) => `${place} in the race: +${points}`,
  inCup: (place: string, points: string) => `${place} in the cup, with ${points}`,
});
