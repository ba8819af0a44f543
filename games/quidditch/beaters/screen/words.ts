import { sentencesOf } from "#kit/screen";
import { words as classic } from "../../screen/words.ts";
import type { BeatersEvent } from "../rules/events.ts";
import type en from "../text/en.ts";
import { tellBeaters } from "../text/tell.ts";

export const words = sentencesOf<typeof en>("quidditch/beaters");
export { classic };

export function tell(event: BeatersEvent, names: readonly string[]): string {
  return tellBeaters(words, classic, event, names);
}
