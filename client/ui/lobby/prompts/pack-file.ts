/** A pack as a file: text or CSV, with one prompt a line. */
import Papa from "papaparse";
import { PROMPT_LIMITS } from "../../../../shared/limits.ts";
import { isRefused, type Refused } from "../../../../shared/refusal.ts";
import { asCell, fromCell } from "../../../../shared/typed/cells.ts";
import { isBlank } from "../../../../shared/typed/text.ts";
import { findPrompts, refusePack, type Pack } from "./rows.ts";

/** What bytes that are not UTF-8 are read as. */
const UNREADABLE = "\uFFFD";

export function parsePack(fileText: string): Pack | Refused {
  if (fileText.includes(UNREADABLE) || fileText.includes("\0")) {
    return refusePack({ code: "pack-not-text" });
  }
  const pack = findPrompts(fileText);
  if (isRefused(pack)) return pack;
  const prompts = pack.prompts
    .map(({ line, text }) => ({ line, text: fromCell(text.trim()) }))
    .filter(({ text }) => !isBlank(text));
  const [count, limit] = [prompts.length, PROMPT_LIMITS.party];
  if (count > limit) return refusePack({ code: "pack-too-long", count, limit });
  return count === 0 ? refusePack({ code: "pack-empty" }) : { ...pack, prompts };
}

/** The header keeps the first prompt from being taken for a title. The mark before it says UTF-8. */
export function writePack(heading: string, prompts: readonly string[]): string {
  const rows = [heading, ...prompts].map((text) => [asCell(text.replaceAll(UNREADABLE, "?"))]);
  return `\uFEFF${Papa.unparse(rows, { quotes: true })}\r\n`;
}
