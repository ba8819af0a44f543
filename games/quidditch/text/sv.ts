import { formatFor, isolate } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

const sv: typeof en = {
  title: "Quidditch",
  blurb: "Två sökare, sju planer och en gyllene kvick. Flyg smartaste vägen dit.",
  howToPlay: [
    "Ta kvicken först och få 150 poäng. Se upp för dunkarna.",
    "Varje kvastlängd kostar en dragpoäng. Den som fångar kvicken får behålla resten.",
  ],
  options: {
    firstLevel: { label: "Första nivån", hint: "Från 1 till 7." },
    lastLevel: { label: "Sista nivån" },
  },
  figures: {
    matches: (count) => ["Matcher", format.number(count)],
    level: (level) => ["Nivå", format.number(level)],
    medianSeconds: (seconds) => ["Sekunder, median", format.number(seconds, 2)],
    medianMoves: (moves) => ["Drag, median", format.number(moves)],
    firstSeatWinRate: (rate) => ["Spelare 1 vinner", format.percent(rate, 1)],
    uncaughtRate: (rate) => ["Ej fångad", format.percent(rate, 1)],
  },
  histogram: "Sekunder till fångst, avrundat uppåt till en multipel av 3",
  teams: ["Emberwick Kestrels", "Frostmere Otters"],
  levelNames: [
    "Jungfruturen",
    "Dunkargränd",
    "På patrull",
    "Tornen",
    "I flykten",
    "Jakten",
    "Stormen",
  ],
  level: (level) => `Nivå ${level}`,
  score: "Poäng",
  moves: "Drag",
  movePoints: "Dragpoäng",
  points: "Poäng",
  go: "Kör!",
  caughtIn: (name, seconds) => `${isolate(name)} fångar kvicken på ${format.number(seconds, 2)} s!`,
  banks: (points) => `Det ger 150 poäng, plus ${points} i bonus.`,
  escaped: "Kvicken kom undan!",
  hit: (name) => `En dunkare träffar ${isolate(name)}!`,
  bumped: "Sökarna krockar.",
  tired: "Kvicken börjar bli trött.",
  standing: (catchPoints, banked) => `${catchPoints} + ${banked} = ${catchPoints + banked}`,
  status: (score, moves, movePoints) => `${score} poäng · ${moves} drag · ${movePoints} dragpoäng`,
  pointsChart: "Poäng per nivå",
  movesChart: "Drag per nivå",
};

export default sv;
