import { formatFor, isolate } from "#kit/rules";
import type en from "./en.ts";

const format = formatFor("sv-SE");

const sv: typeof en = {
  title: "Rymdrace",
  blurb: "Slå tärningarna, åk genom maskhål och väj för svarta hål innan bränslet tar slut.",
  howToPlay: [
    "Slå två tärningar och flyg så långt. Nå målet för att vinna. Alla som når dit i samma runda delar segern.",
    "Maskhål slungar dig framåt, och svarta hål drar dig bakåt.",
    "En landning drar 2 bränsle, ett hål det som står på lågan. Tom tank och du är ute.",
  ],
  options: {
    fuel: { label: "Bränsle", hint: "Vad varje raket startar med, från 5 till 200." },
    singleStep: {
      label: "Steg för steg",
      hint: "Alla slår själva. Annars spelar ett tryck en hel runda.",
    },
  },
  figures: {
    matches: (count) => ["Matcher", format.number(count)],
    meanRounds: (rounds) => ["Rundor i snitt", format.number(rounds, 4)],
    sharedWinRate: (rate) => ["Delad seger", format.percent(rate, 3)],
    noWinnerRate: (rate) => ["Ingen vinner", format.percent(rate, 3)],
  },
  histogram: "Rundor per match",
  start: "Start",
  finish: "Mål",
  roll: "Slå",
  square: "Ruta",
  fuel: "Bränsle",
  round: (round) => `Runda ${round}`,
  rolled: (name, [first, second], square) =>
    `${isolate(name)} slår ${first} och ${second} och flyger till ${square}.`,
  wormhole: (square) => `Ett maskhål leder vidare till ${square}!`,
  blackHole: (square) => `Ett svart hål drar tillbaka raketen till ${square}!`,
  finished: "I mål!",
  ranDry: "Tanken är tom.",
  fuelLeft: (fuel) => `Bränsle kvar: ${fuel}.`,
  standing: (square, fuel) => `Ruta ${square} · ${fuel} i tanken`,
  holeAhead: (distance, to) => `Slår du ${distance} hamnar du på ${to}.`,
  arrived: (fuel) => `Mål · ${fuel} i tanken`,
};

export default sv;
