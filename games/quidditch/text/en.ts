import { defineSentences, formatFor, isolate } from "#kit/rules";

const format = formatFor("en-GB");

export default defineSentences({
  title: "Quidditch",
  blurb: "Two seekers, seven pitches and one golden snitch. Fly the cleanest line to it.",
  howToPlay: [
    "Touch the snitch first for 150 points. Mind the bludgers.",
    "Each broom-length costs a move point. The catcher banks what is left.",
  ],
  options: {
    firstLevel: { label: "First level", hint: "From 1 to 7." },
    lastLevel: { label: "Last level" },
  },
  figures: {
    matches: (count) => ["Matches", format.number(count)],
    level: (level) => ["Level", format.number(level)],
    medianSeconds: (seconds) => ["Median seconds", format.number(seconds, 2)],
    medianMoves: (moves) => ["Median moves", format.number(moves)],
    firstSeatWinRate: (rate) => ["First seat wins", format.percent(rate, 1)],
    uncaughtRate: (rate) => ["Uncaught", format.percent(rate, 1)],
  },
  histogram: "Seconds to a catch, rounded up to a multiple of 3",
  teams: ["Emberwick Kestrels", "Frostmere Otters"],
  /** By level, from the first. */
  levelNames: [
    "First Flight",
    "Bludger Alley",
    "On Patrol",
    "The Towers",
    "On the Wing",
    "The Hunt",
    "The Storm",
  ],
  level: (level: number) => `Level ${level}`,
  score: "Score",
  moves: "Moves",
  movePoints: "Move points",
  points: "Points",
  go: "Go!",
  caughtIn: (name: string, seconds: number) =>
    `${isolate(name)} catches the snitch in ${format.number(seconds, 2)} s!`,
  banks: (points: number) => `That is 150 points, and ${points} banked.`,
  escaped: "The snitch got away!",
  hit: (name: string) => `A bludger hits ${isolate(name)}!`,
  bumped: "The seekers collide.",
  tired: "The snitch is tiring.",
  standing: (catchPoints: number, banked: number) =>
    `${catchPoints} + ${banked} = ${catchPoints + banked}`,
  status: (score: number, moves: number, movePoints: number) =>
    `Score ${score} · ${moves} moves · ${movePoints} move points`,
  pointsChart: "Points by level",
  movesChart: "Moves by level",
});
