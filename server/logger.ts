import { format } from "node:util";
import pino, { type Logger } from "pino";

interface Line {
  level: number;
  time: number;
  msg?: string;
  err?: { stack?: string };
}

/**
 * A line of JSON for each entry, but plain words on a terminal. One that cannot be written, as on a
 * full disk, is dropped: pino's own output would retry it for ever.
 */
export function makeLogger(): Logger {
  const { stdout } = process;
  stdout.on("error", () => undefined);
  const write = (json: string): void => {
    stdout.write(stdout.isTTY ? `${inWords(JSON.parse(json) as Line)}\n` : json);
  };
  return pino({}, { write });
}

/** The schema library complains to the console of any garbled frame, which would let a client fill the log. */
export function captureConsole(logger: Logger): void {
  console.warn = console.error = (...parts: unknown[]): void => logger.debug(format(...parts));
}

function inWords({ level, time, msg = "", err }: Line): string {
  const heading = `${new Date(time).toLocaleTimeString()} ${pino.levels.labels[level]}: ${msg}`;
  return [heading, err?.stack]
    .filter(Boolean)
    .join("\n")
    .replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}
