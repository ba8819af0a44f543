import { wordsOf } from "#kit/screen";
import type en from "../text/en.ts";

export { words as raceWords } from "../../screen/words.ts";

export const words = wordsOf<typeof en>("space-race/mutiny");
