import { sentencesOf } from "#kit/screen";
import type en from "../text/en.ts";

export { words as raceWords } from "../../screen/words.ts";

export const words = sentencesOf<typeof en>("space-race/mutiny");
