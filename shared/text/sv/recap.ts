import type { recap as english } from "../en/recap.ts";
import { format } from "./format.ts";

const DATE = new Intl.DateTimeFormat("sv-SE", { dateStyle: "long" });

export const recap: typeof english = {
  heading: "Kvällens minnen",
  loading: "Samlar ihop guldkornen…",
  date: (iso) => DATE.format(new Date(iso)),
  champion: () => "Kvällens mästare",
  noChampion: "Kvällen slog alla!",
  names: (names) => format.names(names),
  andMore: (names, more) => format.names([...names, `${more} till`]),
  works: "Guldkornen",
  drawing: (caption) => `En teckning: ${caption}`,
  awards: "Utmärkelser",
  standing: { sole: "", shared: "Delad", mention: "Hedersomnämnande" },
  shared: (award) => `${award} (delad)`,
  alsoThere: "Också med",
  games: "Det här spelade vi",
  replayOf: (title) => `Repris av ${title}`,
  onPhones: "Allt finns i mobilen, och går att spara som bild.",
  save: "Spara som bild",
  share: "Dela bilden",
  picture: "Kvällen på en bild",
  saved:
    "Den ligger bland dina hämtade filer. Du kan också hålla fingret på den, och kopiera eller skicka den.",
};
