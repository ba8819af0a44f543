import { stringify } from "csv-stringify/browser/esm/sync";
import { itemAt } from "../../../shared/lists.ts";
import type { StandingsSentences } from "../../../shared/kit/sentences.ts";
import { NO_TIME, standingsOf, type Timed } from "../../../shared/kit/standings.ts";

/** What a spreadsheet would take for a formula, a number, a date or a truth value, in either language. */
const NOT_TAKEN_AS_TEXT =
  /^[=+\-@＝＋－＠'#.,(\d\p{Sc}]|^(true|false|sant|falskt)$|^(jan|feb|mar|apr|ma[yj]|jun|jul|aug|sep|o[ck]t|nov|dec)\p{L}*[ \-/.]?\d+$/iu;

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
    return [place || words.incomplete, asText(name), asText(brand), ...each, ...figures];
  });
  const headings = [words.place, words.competitor, words.brand, ...timed];
  return stringify([headings, ...rows], {
    bom: true,
    delimiter: column,
    record_delimiter: "windows",
    quoted_match: ";",
  });
}

function asText(typed: string): string {
  return NOT_TAKEN_AS_TEXT.test(typed) ? `'${typed}` : typed;
}
