import { sum } from "../shared/lists.ts";

const BAR_WIDTH = 40;
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const CLEAR_LINE = "\r\u001B[K";

export function bar(fraction: number): string {
  return "█".repeat(Math.round(fraction * BAR_WIDTH));
}

/** A column that `aligns` does not mention is aligned right. */
export function columns(rows: readonly string[][], aligns: readonly ("left" | "right")[]): string {
  const widths =
    rows[0]?.map((_, at) => Math.max(...rows.map((row) => widthOf(row[at] ?? "")))) ?? [];
  const pad = (cell: string, at: number): string => {
    const gap = " ".repeat(Math.max(0, (widths[at] ?? 0) - widthOf(cell)));
    return aligns[at] === "left" ? cell + gap : gap + cell;
  };
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
}

/** How many cells a terminal gives it, near enough: Chinese, Japanese and emoji take two each. */
function widthOf(text: string): number {
  const shown = new Intl.Segmenter().segment(text.replace(/[\u2068\u2069]/g, ""));
  return sum(Array.from(shown, ({ segment }) => (WIDE.test(segment) ? 2 : 1)));
}

interface Progress {
  update: (done: number) => void;
  clear: () => void;
}

/** A progress bar on standard error, and only if that is a terminal. */
export function showProgress(total: number): Progress {
  const draw = (line: string): void => {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
  };
  let shown = -1;
  return {
    update(done) {
      const percent = Math.floor((done * 100) / total);
      if (percent !== shown) draw(`${bar(percent / 100).padEnd(BAR_WIDTH, "░")} ${percent}%`);
      shown = percent;
    },
    clear: () => draw(""),
  };
}
