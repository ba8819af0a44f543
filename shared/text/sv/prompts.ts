import { isolate } from "../../format.ts";
import type * as en from "../en/prompts.ts";
import { format } from "./format.ts";

const some = (count: number): string =>
  count === 1 ? "1 uppgift" : `${format.number(count)} uppgifter`;

export const prompts: typeof en.prompts = {
  heading: (game) => `Våra egna uppgifter till ${game}`,
  count: (count) => (count === 0 ? "Inga än." : `Festen har ${some(count)}.`),
  unseen: "Dina är hemliga tills de delas ut.",
  add: "Lägg till en uppgift",
  addButton: "Lägg till",
  example: (prompt) => `Till exempel: ${prompt}`,
  mine: (count) => `Dina uppgifter (${count})`,
  load: "Läs in ett paket",
  save: "Spara paketet",
  packHint:
    "Ett paket är en text- eller CSV-fil med en uppgift per rad. I den sparade filen ser du allas uppgifter.",
  column: "Uppgift",
  added: (count) => `Lade till ${some(count)}.`,
  repeated: (count) => `${format.number(count)} fanns redan.`,
  leftOut: (titles) =>
    `Utelämnat som rubrik: ${titles.map((title) => `”${isolate(title)}”`).join(", ")}.`,
  first: (prompt) => `Filens första uppgift är ”${isolate(prompt)}”.`,
  remove: "Ta bort inlästa uppgifter",
  removeQuestion: (count) => ({
    title: "Ta bort det som kom från paket?",
    warning: `${some(count)} försvinner. De som någon har skrivit här blir kvar.`,
    yes: "Ta bort",
  }),
  onLine: (line, cause) => `Rad ${line}: ${cause} Inget lades till.`,
  faults: {
    "pack-too-large": ({ megabytes }) =>
      `Ett paket får vara högst ${megabytes} MB. Filen är större.`,
    "pack-too-long": ({ count, limit }) =>
      `Filen har ${some(count)}, och ett paket får ha högst ${format.number(limit)}.`,
    "pack-unreadable": () => "Filen gick inte att öppna. Välj den igen.",
    "pack-not-text": () =>
      "Filen är inte text i UTF-8. Spara den som ”CSV UTF-8” eller som text i UTF-8.",
    "pack-empty": () => "Det finns inga uppgifter i filen.",
    "pack-quotes": ({ line }) =>
      `Rad ${line} har ett citattecken som inte avslutas på raden, eller som står fel. Inget lades till.`,
    "pack-columns": ({ line }) =>
      `Rad ${line} har en kolumn utan rubrik, så inget lades till. Ge varje kolumn en, med ”Uppgift” över uppgifterna. Om allt är en enda uppgift sätter du den inom citattecken.`,
  },
};
