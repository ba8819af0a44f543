import { isolate } from "#kit/rules";
import type { en } from "./en.ts";

export const sv: typeof en = {
  title: "Gräsklippar-VM",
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
};
