import { isolate } from "../../format.ts";
import type { StandingsSentences } from "../../kit/sentences.ts";
import { format } from "./format.ts";

export const standings: StandingsSentences = {
  standings: "Standings",
  place: "Place",
  competitor: "Competitor",
  brand: "Brand",
  round: (round) => `Round ${round}`,
  total: "Total",
  gap: "Gap",
  incomplete: "Incomplete",
  download: "Download CSV",
  separators: { column: ",", decimal: "." },
  inSeconds: (heading) => `${heading} (s)`,
  standing: (brand, ms) => `${isolate(brand)} · ${format.raceTime(ms)}`,
};
