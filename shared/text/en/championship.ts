import { isolate } from "../format.ts";
import { format } from "./format.ts";

/** For both ways of holding a mower championship. */
export const championship = {
  standings: "Standings",
  place: "Place",
  competitor: "Competitor",
  brand: "Brand",
  round: (round: number) => `Round ${round}`,
  total: "Total",
  gap: "Gap",
  incomplete: "Incomplete",
  download: "Download CSV",
  fileName: "mower-championship.csv",
  /** As a spreadsheet in this language expects them. */
  separators: { column: ",", decimal: "." },
  inSeconds: (heading: string) => `${heading} (s)`,
  standing: (brand: string, ms: number) => `${isolate(brand)} · ${format.raceTime(ms)}`,
};
