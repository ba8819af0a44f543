import { stringify } from "csv-stringify/browser/esm/sync";
import { itemAt } from "../../../shared/lists.ts";
import type { StandingsSentences } from "../../../shared/kit/sentences.ts";
import { NO_TIME, standingsOf, type Timed } from "../../../shared/kit/standings.ts";
import { asCell } from "../../../shared/typed/cells.ts";

/** Times are in seconds, so that a spreadsheet can add them up. The mark at the start says UTF-8. */
export function standingsAsCsv(
  words: StandingsSentences,
  competitors: readonly (Timed & { name: string; brand: string })[],
): string {
  const { column, decimal } = words.separators;
  const seconds = (ms: number): string => (ms / 1000).toFixed(3).replace(".", decimal);
  const rounds = competitors[0]?.times.map((_, round) => words.round(round + 1)) ?? [];
  const timed = [...rounds, words.total, words.gap].map(words.inSeconds);
  const rows = standingsOf(competitors).map(({ competitor, place, total, gap }) => {
    const { name, brand, times } = itemAt(competitors, competitor);
    const figures = place > 0 ? [seconds(total), seconds(gap)] : ["", ""];
    const each = times.map((ms) => (ms === NO_TIME ? "" : seconds(ms)));
    return [place || words.incomplete, asCell(name), asCell(brand), ...each, ...figures];
  });
  const headings = [words.place, words.competitor, words.brand, ...timed];
  return stringify([headings, ...rows], {
    bom: true,
    delimiter: column,
    record_delimiter: "windows",
    quoted_match: ";",
  });
}
