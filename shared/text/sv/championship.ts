import type * as en from "../en/championship.ts";
import { isolate } from "../format.ts";
import { format } from "./format.ts";

export const championship: typeof en.championship = {
  standings: "Ställning",
  place: "Plats",
  competitor: "Förare",
  brand: "Märke",
  round: (round) => `Heat ${round}`,
  total: "Totalt",
  gap: "Efter",
  incomplete: "Ej klar",
  download: "Ladda ner CSV",
  fileName: "grasklippar-vm.csv",
  separators: { column: ";", decimal: "," },
  inSeconds: (heading) => `${heading} (s)`,
  standing: (brand, ms) => `${isolate(brand)} · ${format.raceTime(ms)}`,
};
