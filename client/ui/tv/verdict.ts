import { shorten } from "../../kit/parts/measure.ts";
import { text } from "../../text.ts";
import { words } from "./words.ts";

const MOST_NAMED = 3;
/** In em, for all the names together. */
const NAMES_WIDTH = 15;

/** Who won, in a sentence that stays short however many they are. */
export function verdictOn(winners: readonly string[]): string {
  const named = winners.slice(0, winners.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  const others = winners.length - named.length;
  return text.lobby.winners([
    ...named.map((name) => shorten(name, NAMES_WIDTH / named.length)),
    ...(others > 0 ? [words.others(others)] : []),
  ]);
}
