import { isolate } from "../../format.ts";
import type { StandingsSentences } from "../../kit/sentences.ts";
import { format } from "./format.ts";

export const standings: StandingsSentences = {
  standings: "Ställning",
  place: "Plats",
  competitor: "Förare",
  brand: "Märke",
  round: (round) => `Heat ${round}`,
  total: "Totalt",
  gap: "Efter",
  incomplete: "Ej klar",
  download: "Ladda ner CSV",
  separators: { column: ";", decimal: "," },
  inSeconds: (heading) => `${heading} (s)`,
  standing: (brand, ms) => `${isolate(brand)} · ${format.raceTime(ms)}`,
};
