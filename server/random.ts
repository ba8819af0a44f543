import { makeSeed, Random } from "../shared/kit/random.ts";

/** For luck that is never replayed, such as a party's code or a bot's choice. A match has its own. */
export const random = new Random(makeSeed());
