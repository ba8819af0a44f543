import { sentencesOf } from "#kit/screen";
import { words as classic } from "../../screen/words.ts";
import type { ShowdownEvent } from "../rules/events.ts";
import type en from "../text/en.ts";
import { tellShowdown } from "../text/tell.ts";

export const words = sentencesOf<typeof en>("blackjack/showdown");

export function tell(event: ShowdownEvent, names: readonly string[]): string {
  return tellShowdown(words, classic, event, names);
}
