import unhomoglyph from "unhomoglyph";
import { nameKey } from "./text.ts";

/** Whether one name could pass for the other, as Anna with a Cyrillic А does for Anna. */
export function looksLike(one: string, other: string): boolean {
  const guises = guisesOf(one);
  return guisesOf(other).some((guise, at) => guise === guises[at]);
}

/** A letter may have a double in one case only, so the case is dropped both after and before. */
function guisesOf(name: string): string[] {
  // Unicode also pairs `m` with `rn` and `I` with `l`, but Mamie and Marnie may both come.
  const latinise = (text: string): string =>
    nameKey(text.normalize("NFKD").replace(/\P{ASCII}/gu, (letter) => unhomoglyph(letter)));
  return [latinise(name), latinise(nameKey(name))];
}
