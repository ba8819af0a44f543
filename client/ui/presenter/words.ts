import { makeNote } from "../../storage.ts";
import { language } from "../../text.ts";
import { lines as en } from "./lines/en.ts";
import { lines as sv } from "./lines/sv.ts";
import { Repertoire, type Memory } from "./repertoire.ts";

export const lines = { en, sv }[language];
export const words = {
  en: { presenter: "Malva the moth" },
  sv: { presenter: "Malen Malva" },
}[language];

/** The browser's, so it outlasts a reload, and a TV that is switched off and on. */
export const repertoire = new Repertoire(makeNote<Memory>("browser", "presenter-said", {}));
