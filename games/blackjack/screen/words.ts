import { sentencesOf } from "#kit/screen";
import type en from "../text/en.ts";

export const words = sentencesOf<typeof en>("blackjack");
