import { createReadStream, fstatSync } from "node:fs";
import { MB, MOST_BYTES } from "./limits.ts";

const STANDARD_INPUT = 0;
const [TAB, LINE_FEED, SPACE] = [9, 10, 32];

/** From the record's address or the match's watch link, or with neither from standard input. */
export async function readRecord(url: string | undefined): Promise<string> {
  // It takes memory only as it is filled.
  const kept = new Uint8Array(MOST_BYTES);
  let [read, length] = [0, 0];
  for await (const chunk of url ? await download(url) : standardInput()) {
    read += chunk.length;
    if (read > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES / MB} MB, and no record is`);
    length = appendUnindented(kept, length, chunk);
  }
  return new TextDecoder().decode(kept.subarray(0, length));
}

/**
 * A pretty-printed record is mostly indentation. No JSON string holds a raw line feed, so the
 * blanks after one mean nothing.
 * @returns the new length
 */
function appendUnindented(kept: Uint8Array, length: number, chunk: Uint8Array): number {
  let end = length;
  for (let at = 0; at < chunk.length; at++) {
    const byte = chunk[at] ?? 0;
    if ((byte !== SPACE && byte !== TAB) || kept[end - 1] !== LINE_FEED) kept[end++] = byte;
  }
  return end;
}

async function download(url: string): Promise<AsyncIterable<Uint8Array> | []> {
  const response = await fetch(url.replace(/\/watch\/(\w+)\/?([?#].*)?$/, "/api/matches/$1"));
  if (response.status === 403) {
    throw new Error("it is for the party's members, who can download it from the match's result");
  }
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.body ?? [];
}

/** Only `process.stdin` waits for a named pipe's writer, but it takes a folder for an empty file. */
function standardInput(): AsyncIterable<Uint8Array> {
  if (fstatSync(STANDARD_INPUT).isFIFO()) return process.stdin;
  return createReadStream("", { fd: STANDARD_INPUT, highWaterMark: MB });
}
