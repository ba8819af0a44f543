import { makeNote } from "../storage.ts";
import { makeRandomness } from "./witness.ts";

const note = makeNote("browser", "browser", "");

/** A secret by which a party knows this browser again, after its people have left. */
export function browserId(): string {
  if (!note.read()) note.write(makeRandomness());
  return note.read();
}
