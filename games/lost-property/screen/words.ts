import { wordsOf } from "#kit/screen";
import type en from "../text/en.ts";

export const words = wordsOf<typeof en>("lost-property");
