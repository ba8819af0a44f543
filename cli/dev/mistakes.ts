/** Traces whatever has gone wrong to a line of the game's sources. */
import { existsSync, readFileSync } from "node:fs";
import type { SourceMap, SourceMapping } from "node:module";
import { basename, join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { FaultyGame, MANIFEST_FILE, readGameFolder } from "../../server/games/manifests.ts";
import { withFiles, withModes } from "../../server/games/manifests.ts";
import type { Mistake, Place } from "../../shared/match/dev-report.ts";
import { GameFault } from "../../shared/match/game-fault.ts";
import { idInMode } from "../../shared/match/modes.ts";

const LINES_AROUND = 2;
/** Every engine writes a frame so, and only a game's modules end in .mjs. */
const FRAME = /([^/\\]+\.mjs):(\d+):(\d+)/g;

/** An error, or what is left of one that has come through the log or from a page. */
export interface Thrown {
  message: string;
  stack?: string;
}

interface BundlerError extends Error {
  id?: string;
  loc?: { file?: string; line: number };
}

interface Sources {
  folder: string;
  maps: ReadonlyMap<string, SourceMap>;
}

export function asThrown(error: unknown): Thrown {
  if (error instanceof GameFault) return error.cause;
  return error instanceof Error ? error : { message: String(error) };
}

export function traceThrow({ folder, maps }: Sources, { message, stack = "" }: Thrown): Mistake {
  for (const [, built = "", line, column] of stack.matchAll(FRAME)) {
    const entry: Partial<SourceMapping> =
      maps.get(built)?.findEntry(Number(line) - 1, Number(column) - 1) ?? {};
    const { originalSource: file, originalLine = 0 } = entry;
    const isOwn = file !== undefined && !file.includes("node_modules") && existsSync(file);
    if (isOwn) return { message, place: placeIn(folder, file, () => originalLine + 1) };
  }
  return { message };
}

export function traceBuildFailure(sources: Sources, failure: unknown): Mistake[] {
  const { errors = [failure] } = failure as { errors?: unknown[] };
  return errors.map((error) => {
    if (!(error instanceof FaultyGame)) return traceBundlerError(sources, error as BundlerError);
    const thrown = "cause" in error ? traceThrow(sources, asThrown(error.cause)) : undefined;
    if (thrown?.place) return thrown;
    const message = `${error.id} cannot be loaded: ${thrown?.message ?? error.fault}.`;
    return { message, place: placeOfFault(sources.folder, error) };
  });
}

/** A function whose value will not do has long returned, so no frame of the stack is the game's. */
export function placeOfBadValue(
  { folder }: Sources,
  { message }: Thrown,
  mode?: string,
): Place | undefined {
  const culprit = /^(\w+) gave /.exec(message)?.[1];
  if (culprit === undefined) return undefined;
  return placeOfFault(folder, { id: idInMode(basename(folder), mode), fault: `its ${culprit}` });
}

export function sayMistake({ message, place }: Mistake): string {
  if (!place) return message;
  const width = String(place.line + LINES_AROUND).length;
  const lines = place.excerpt.map(
    ({ line, code }) =>
      `${line === place.line ? ">" : " "} ${String(line).padStart(width)} | ${code}`,
  );
  return [`${place.file}:${place.line}: ${message}`, ...lines].join("\n");
}

function traceBundlerError({ folder }: Sources, error: BundlerError): Mistake {
  const [heading = ""] = stripVTControlCharacters(error.message).trim().split("\n");
  const message = heading
    .replace(/^(\[[^\]]+\]:? *)+/, "")
    .replaceAll(join(folder, "/"), "")
    .replace(/\\0borrowed:|(?<=^Could not resolve .+) in .+/, "");
  const file = error.loc?.file ?? error.id ?? / from "(.+?)"/.exec(heading)?.[1];
  if (file === undefined || !existsSync(file)) return { message };
  // Imports are looked for once the types are gone, and by then the lines have moved.
  const imported = /(?:resolve(?: import)? |^)["'](.+?)["']/.exec(message)?.[1];
  const find = (lines: string[]): number | undefined =>
    (imported && lineMatching(lines, wordPattern(imported))) || error.loc?.line;
  return { message, place: placeIn(folder, file, find) };
}

/** A fault in a definition has no stack, but its sentence names the file or the field. */
function placeOfFault(
  folder: string,
  { id, fault }: Pick<FaultyGame, "id" | "fault">,
): Place | undefined {
  const home = join(folder, ...id.split("/").slice(1));
  const file = fault.includes(MANIFEST_FILE) ? MANIFEST_FILE : fileOfFault(folder, id, fault);
  if (file === undefined || !existsSync(join(home, file))) return undefined;
  const field = /^its (?:option |box\.|view\.|rules have a )?(?!rules |game\.json)(\w+)/.exec(
    fault,
  )?.[1];
  const named = /(?:names|no use for|proper|cannot use) (?:text\.)?([^\s,]+)/.exec(fault)?.[1];
  return placeIn(
    folder,
    join(home, file),
    (lines) =>
      (named && lineMatching(lines, wordPattern(named))) ||
      (file === MANIFEST_FILE ? lineOfBadJson(lines) : lineOfField(lines, field)),
  );
}

function fileOfFault(folder: string, id: string, fault: string): string | undefined {
  try {
    const game = withModes([readGameFolder(folder)]).find((it) => it.id === id);
    if (!game) return undefined;
    const files: string[] = [];
    withFiles(game.manifest, (file) => (files.push(file), file));
    const language = /^its (\S+) sentences/.exec(fault)?.[1] ?? "";
    const { text, rules } = game.manifest;
    return files.find((it) => fault.startsWith(`its ${it} `)) ?? text[language] ?? rules;
  } catch {
    // The fault is then in the folder's name, which has no line.
    return undefined;
  }
}

/** The types above a definition may well have the same field. */
function lineOfField(lines: string[], field: string | undefined): number | undefined {
  const start = lineMatching(lines, /\bexport default\b/);
  const pattern = new RegExp(`\\b${field}\\s*[:(,]`);
  return (field && lineMatching(lines, pattern, start)) || start;
}

function lineOfBadJson(lines: string[]): number | undefined {
  const json = lines.join("\n");
  try {
    JSON.parse(json);
    return undefined;
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1] ?? 0;
    return json.slice(0, Number(position)).split("\n").length;
  }
}

function wordPattern(word: string): RegExp {
  return new RegExp(`(?<![\\w-])${word.replace(/[^\w\s]/g, "\\$&")}(?![\\w-])`);
}

function lineMatching(lines: string[], pattern: RegExp, from = 1): number | undefined {
  return lines.findIndex((code, at) => at + 1 >= from && pattern.test(code)) + 1 || undefined;
}

function placeIn(
  folder: string,
  file: string,
  find: (lines: string[]) => number | undefined,
): Place {
  const lines = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
  const line = Math.min(find(lines) ?? 1, lines.length);
  const excerpt = lines
    .map((code, at) => ({ line: at + 1, code }))
    .filter((it) => Math.abs(it.line - line) <= LINES_AROUND);
  return { file: relative(folder, file), line, excerpt };
}
