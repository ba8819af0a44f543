/** Finds the prompts in a file's text. A prompt may hold a comma, so only a header makes a table. */
import Papa from "papaparse";
import type { PackFault } from "../../../../shared/party/prompts.ts";
import { isRefused, refuseInGame, type Refused } from "../../../../shared/refusal.ts";

interface Row {
  /** Where it starts, from 1. */
  line: number;
  text: string;
}

export interface Pack {
  prompts: Row[];
  /** The rows that were left out above them. */
  titles: string[];
}

const CSV = { delimitersToGuess: ["\t", ";", ","], newline: "\n" } satisfies Papa.ParseConfig;
/** A title, a subtitle, a date and Excel's `sep=` may come before the header. */
const MOST_TITLES = 4;
const HEADING =
  /^\s*(prompts?|text|questions?|offers?|objects?|uppgift(er)?|fråga|frågor|erbjudanden?|föremål):?\s*$/i;
const TITLE = /^#|^sep=|:$|\b(prompts|uppgifter)\b/i;
/** Round a list that was copied from a chat. */
const CODE_FENCE = /^```\w*$/gm;
/** Of a typed list: `7. `, `7) `, `- `. */
const LIST_MARK = /^(\d+[.)]|[-*•–])\s+/;
/** People put a space after a comma or a semicolon, unless it is in a number. Spreadsheets do not. */
const BETWEEN_CELLS = /\t|;\S|\D,[^\s"”’']|,[^\s\d"”’']|,"\S/;

export function refusePack(fault: PackFault): Refused {
  return refuseInGame(fault);
}

export function findPrompts(fileText: string): Pack | Refused {
  const lines = fileText.replace(CODE_FENCE, "").split(/\r\n?|\n/);
  const rows = lines
    .map((text, at) => ({ line: at + 1, text: withoutEmptyCells(text) }))
    .filter(({ text }) => text !== "");
  for (const [at, { line, text }] of rows.slice(0, MOST_TITLES + 1).entries()) {
    const headings = cellsOf(text);
    // "Questions, but no answers" is a prompt.
    const isProse = text.includes(", ") && !/prompt|uppgift/i.test(text);
    if (isProse || !headings.some((cell) => HEADING.test(cell))) continue;
    const prompts =
      headings.length > 1 ? readTable(lines.slice(line - 1), line) : readList(rows.slice(at + 1));
    return isRefused(prompts) ? prompts : { prompts, titles: rows.slice(0, at).map(asTitle) };
  }
  const titles = rows.slice(0, countTitles(rows));
  const prompts = readList(rows.slice(titles.length));
  return isRefused(prompts) ? prompts : { prompts, titles: titles.map(asTitle) };
}

/** The first of the lines is its header. */
function readTable(lines: readonly string[], headerLine: number): Row[] | Refused {
  const [header = ""] = lines;
  const { delimiter } = Papa.parse(header, CSV).meta;
  // The parser takes no notice of the quotes in `7, "A cat"`.
  const gap = header.includes(`${delimiter} `) ? " " : "";
  const table = lines.join("\n").replaceAll(`${delimiter}${gap}"`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(table, { ...CSV, delimiter });
  const [headings = [], ...body] = data;
  const column = headings.findIndex((cell) => HEADING.test(cell));
  const width = headings.findLastIndex(isFilled) + 1;
  const rows: Row[] = [];
  let line = headerLine + 1;
  for (const [at, cells] of body.entries()) {
    if (errors.some(({ row }) => row === at + 1)) return refusePack({ code: "pack-quotes", line });
    if (cells.slice(width).some(isFilled)) return refusePack({ code: "pack-columns", line });
    rows.push({ line, text: cells[column] ?? "" });
    // A cell in quotes may have line breaks.
    line += cells.join().split("\n").length;
  }
  return rows;
}

function readList(rows: readonly Row[]): Row[] | Refused {
  const prompts: Row[] = [];
  for (const { line, text } of rows) {
    const cell = asOneCell(text);
    if (cell === undefined && BETWEEN_CELLS.test(text)) {
      return refusePack({ code: "pack-columns", line });
    }
    const isLeftOpen = text.startsWith('"') && text.split('"').length % 2 === 0;
    if (isLeftOpen) return refusePack({ code: "pack-quotes", line });
    prompts.push({ line, text: cell ?? text });
  }
  return prompts.every(({ text }) => LIST_MARK.test(text))
    ? prompts.map(({ line, text }) => ({ line, text: text.replace(LIST_MARK, "") }))
    : prompts;
}

/** A title says that it is one, or stands apart from a list that has no other gap. */
function countTitles(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_TITLES + 1);
  const lastGap = rows.findLastIndex(({ line }, at) => line > (rows[at - 1]?.line ?? line) + 1);
  const isApart = lastGap === 1 && rows.length > 2;
  const firstPrompt = top.findIndex((row) => !TITLE.test(asTitle(row)));
  return Math.max(Number(isApart), firstPrompt);
}

function cellsOf(line: string): string[] {
  return Papa.parse<string[]>(line, CSV).data[0] ?? [];
}

/** What is inside the quotes, if they go round the whole line. */
function asOneCell(line: string): string | undefined {
  if (!line.startsWith('"')) return undefined;
  const { data, errors } = Papa.parse<string[]>(line, { ...CSV, delimiter: "," });
  return errors.length === 0 && data[0]?.length === 1 ? data[0][0] : undefined;
}

function asTitle({ text }: Row): string {
  return asOneCell(text) ?? text;
}

/** A spreadsheet pads each row to the width of the widest, and may have a margin on the left. */
function withoutEmptyCells(line: string): string {
  const pieces = line.split(/([\t,;])/);
  const hasContent = (piece: string): boolean => !/^([,;]|""|)$/.test(piece.trim());
  return pieces
    .slice(pieces.findIndex(hasContent), pieces.findLastIndex(hasContent) + 1)
    .join("")
    .trim();
}

function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}
