/** A work as a match's state carries it: text, which costs a page nothing until it is shown. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { isStruckOut, strikeOut, type Work } from "../kit/works.ts";
import { packDrawing } from "./packed-drawing.ts";
import type { ExhibitView } from "./schema.ts";

const KEY_LENGTH = 16;
const exhibitsOfDrawings = new WeakMap<object, ExhibitView>();

/** By which the host hides it. It follows from the work alone, so it gives away no author. */
export function keyOfWork(work: Work): string {
  return exhibitOf(work).key;
}

export function exhibitOf(work: Work): ExhibitView {
  if (typeof work === "string") {
    return isStruckOut(work)
      ? { key: work.slice(strikeOut("").length), isHidden: true, words: "", drawing: "" }
      : { key: hashOf(`words ${work}`), isHidden: false, words: work, drawing: "" };
  }
  let exhibit = exhibitsOfDrawings.get(work);
  if (!exhibit) {
    const drawing = packDrawing(work);
    exhibit = { key: hashOf(`drawing ${drawing}`), isHidden: false, words: "", drawing };
    exhibitsOfDrawings.set(work, exhibit);
  }
  return exhibit;
}

function hashOf(content: string): string {
  return bytesToHex(sha256(utf8ToBytes(content))).slice(0, KEY_LENGTH);
}
