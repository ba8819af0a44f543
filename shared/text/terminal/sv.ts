import { isolate } from "../format.ts";
import type { en } from "./en.ts";

export const sv: typeof en = {
  allowed: (answers) => `Det svaret finns inte. Skriv ${answers}.`,
  needsBrowser: (title) =>
    `${title} kräver en webbläsare. Starta servern med "game-night" och öppna adressen som den skriver ut.`,

  race: {
    names: ["Ett", "Två", "Tre", "Fyra", "Fem", "Sex"],
    howMany: (min, max) => `Hur många spelare (${min} till ${max})?`,
    wrongCount: (min, max) => `Skriv ett heltal från ${min} till ${max}.`,
    playRound: (round) => `Tryck Enter för att spela runda ${round}.`,
    ranDry: (name) => `${name} har slut på bränsle.`,
    again: "Spela igen (J för ja, något annat för att avsluta)?",
    yes: "j",
    goodbye: "Tack för att du spelade!",
  },

  blackjack: {
    houseRules: "Husregler",
    you: "Du",
    handNumber: (number) => `Hand ${number}`,
    newGame: { key: "n", label: "Nytt spel" },
    quit: { key: "a", label: "Avsluta" },
    bet: (min, max, last) => `Din insats (${min} till ${max}, Enter för ${last})?`,
    broke: "Dina marker är slut.",
    leaving: (chips) => `Du går med ${chips}. Tack för att du spelade!`,
    player: "Spelaren",
  },

  mower: {
    rounds: (min, max, usual) => `Hur många omgångar (${min} till ${max}, Enter för ${usual})?`,
    name: (number) => `Namn på deltagare ${number} (Enter när alla är med)?`,
    brand: (name) => `Vilket märke kör ${isolate(name)}?`,
    menu: ["Mata in resultat", "Visa resultat", "Om programmet", "Avsluta programmet"],
    choice: "Ditt val?",
    time: (name, round, held) =>
      `Tid för ${isolate(name)} i omgång ${round}${held && ` (Enter behåller ${held})`}?`,
    noTimes: "Inga tider har matats in än.",
    places: ["Etta", "Tvåa", "Trea"],
    authors: (authors) => `Upphov: ${authors}`,
    version: (version) => `Version: ${version}`,
    released: (date) => `Utgivningsdatum: ${date}`,
    goodbye: "Tack för att du använde Game Night!",
  },
};
