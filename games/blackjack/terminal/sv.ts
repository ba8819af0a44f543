import type { en } from "./en.ts";

export const sv: typeof en = {
  houseRules: "Husregler",
  you: "Du",
  handNumber: (number) => `Hand ${number}`,
  newGame: { key: "n", label: "Nytt spel" },
  quit: { key: "a", label: "Avsluta" },
  bet: (min, max, last) => `Din insats (${min} till ${max}, Enter för ${last})?`,
  broke: "Dina marker är slut.",
  leaving: (chips) => `Du går med ${chips}. Tack för att du spelade!`,
  player: "Spelaren",
};
