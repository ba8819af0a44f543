const BAR_WIDTH = 40;
const CLEAR_LINE = "\r\u001B[K";

export function bar(fraction: number): string {
  return "█".repeat(Math.round(fraction * BAR_WIDTH));
}

export function columns(rows: readonly string[][], aligns: readonly ("left" | "right")[]): string {
  const widths = aligns.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const pad = (cell: string, at: number): string =>
    aligns[at] === "left" ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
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
