/** The names under which this browser has joined parties, each with the face that it chose. */
import { isFace } from "../../shared/faces.ts";
import { makeNote } from "../storage.ts";

const MOST_KEPT = 12;

/** The latest first. */
const note = makeNote<{ name: string; face?: string }[]>("browser", "regulars", []);

export function latestName(): string | undefined {
  return note.read()[0]?.name;
}

export function rememberedFace(name: string): string | undefined {
  const face = note.read().find((it) => isSameName(it.name, name))?.face;
  return face && isFace(face) ? face : undefined;
}

/** Somebody who only borrows the browser does not become the name that it offers. */
export function remember(name: string, face: string | undefined, isOwner: boolean): void {
  const all = note.read();
  const others = all.filter((it) => !isSameName(it.name, name));
  const isFirst = isOwner || others[0] !== all[0];
  others.splice(isFirst ? 0 : 1, 0, { name, face });
  note.write(others.slice(0, MOST_KEPT));
}

/** The server's stricter comparison would add to every first visit's download. */
export function isSameName(kept: string, typed: string): boolean {
  return kept.localeCompare(typed.trim(), "en", { sensitivity: "accent" }) === 0;
}
