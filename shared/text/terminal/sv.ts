import type { en } from "./en.ts";

export const sv: typeof en = {
  allowed: (answers) => `Det svaret finns inte. Skriv ${answers}.`,
  needsBrowser: (title) =>
    `${title} kräver en webbläsare. Starta servern med "game-night" och öppna adressen som den skriver ut.`,
};
