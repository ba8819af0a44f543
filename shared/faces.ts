/**
 * A face is text: a look, and after a space a packed drawing if its owner has made one. The drawing
 * is shown in place of the look, which stays for where the drawing may not be seen.
 */

/** How many choices there are of each part, in the order of a look's digits. 0 is none. */
export const FACE_PARTS = { top: 16, glasses: 8, beard: 8, ears: 8 } as const;
export type FacePart = keyof typeof FACE_PARTS;
export type Look = Record<FacePart, number>;
export const PART_NAMES = Object.keys(FACE_PARTS) as FacePart[];

/** In characters. Every member's face is sent to every other. */
export const LONGEST_FACE = 600;
/** No person can have it. */
export const BOT_FACE = "bot";

const BASE = 36;

export function lookIn(face: string): Look {
  return makeLook((_, at) => parseInt(face.charAt(at), BASE) || 0);
}

/** Packed, or empty. */
export function drawingIn(face: string): string {
  return face.slice(PART_NAMES.length + 1);
}

export function withoutDrawing(face: string): string {
  return face.slice(0, PART_NAMES.length);
}

export function makeFace(look: Look, drawing = ""): string {
  const digits = PART_NAMES.map((part) => look[part].toString(BASE)).join("");
  return drawing ? `${digits} ${drawing}` : digits;
}

/** Something on top, and two of the other parts, since all three would hide the face. */
export function lookNumbered(number: number): Look {
  const bare = 1 + (number % (PART_NAMES.length - 1));
  let rest = Math.floor(number / (PART_NAMES.length - 1));
  return makeLook((part, at) => {
    const choices = FACE_PARTS[part] - 1;
    const choice = at === bare ? 0 : 1 + (rest % choices);
    rest = Math.floor(rest / choices);
    return choice;
  });
}

/** What somebody has until they choose. It follows from the name, so it is the same at every party. */
export function firstFace(name: string): string {
  let hash = 0x811c9dc5;
  for (const letter of name) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return makeFace(lookNumbered(hash >>> 4));
}

/** A stroke has an ink, a width and points, whose coordinates are below 1,000: `v8` in base 32. */
const FACE = /^[0-9a-z]{4}( \d[0-3](([0-9a-u][0-9a-v]|v[0-7]){2})+)*$/;

export function isFace(text: string): boolean {
  if (text.length > LONGEST_FACE || !FACE.test(text)) return false;
  const look = lookIn(text);
  return PART_NAMES.every((part) => look[part] < FACE_PARTS[part]);
}

function makeLook(choose: (part: FacePart, at: number) => number): Look {
  return Object.fromEntries(PART_NAMES.map((part, at) => [part, choose(part, at)])) as Look;
}
