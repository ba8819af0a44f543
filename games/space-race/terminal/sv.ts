import type { en } from "./en.ts";

export const sv: typeof en = {
  names: ["Ett", "Två", "Tre", "Fyra", "Fem", "Sex"],
  howMany: (min, max) => `Hur många spelare (${min} till ${max})?`,
  wrongCount: (min, max) => `Skriv ett heltal från ${min} till ${max}.`,
  playRound: (round) => `Tryck Enter för att spela runda ${round}.`,
  ranDry: (name) => `${name} har slut på bränsle.`,
  again: "Spela igen (J för ja, något annat för att avsluta)?",
  yes: "j",
  goodbye: "Tack för att du spelade!",
};
