import { defineSentences, formatFor, isolate } from "#kit/rules";

const format = formatFor("en-GB");

export default defineSentences({
  title: "Space Race",
  blurb: "Roll the dice, ride the wormholes and dodge the black holes before your fuel runs out.",
  howToPlay: [
    "Roll two dice and fly that far. Reach the Finish to win. All who get there in that round share the win.",
    "Wormholes throw you ahead, and black holes drag you back.",
    "A landing burns 2 fuel, and a hole what its flame says. Run dry and you are out.",
  ],
  options: {
    fuel: { label: "Fuel", hint: "What each rocket starts with, from 5 to 200." },
    singleStep: {
      label: "Single step",
      hint: "Everyone rolls for themselves. When off, one press plays a whole round.",
    },
  },
  figures: {
    matches: (count) => ["Matches", format.number(count)],
    meanRounds: (rounds) => ["Mean rounds", format.number(rounds, 4)],
    sharedWinRate: (rate) => ["Shared win", format.percent(rate, 3)],
    noWinnerRate: (rate) => ["Nobody wins", format.percent(rate, 3)],
  },
  histogram: "Rounds in a match",
  start: "Start",
  finish: "Finish",
  roll: "Roll dice",
  square: "Square",
  fuel: "Fuel",
  round: (round: number) => `Round ${round}`,
  rolled: (name: string, [first, second]: readonly number[], square: number) =>
    `${isolate(name)} rolls ${first} and ${second}, and flies to ${square}.`,
  wormhole: (square: number) => `A wormhole leads on to ${square}!`,
  blackHole: (square: number) => `A black hole drags the rocket back to ${square}!`,
  finished: "That is the Finish!",
  ranDry: "The tank is empty.",
  fuelLeft: (fuel: number) => `Fuel left: ${fuel}.`,
  standing: (square: number, fuel: number) => `Square ${square} · ${fuel} fuel`,
  holeAhead: (distance: number, to: number) => `A roll of ${distance} leads to ${to}.`,
  arrived: (fuel: number) => `Finish · ${fuel} fuel`,
});
