import type { HostRefusal } from "../refusal.ts";

/** Who reads a refusal, and what the party has picked. */
export interface Circumstances {
  isHost: boolean;
  minAge: number;
  hasBots: boolean;
}

/** What to do next, for the refusals whose own sentence does not say. Only pages add it. */
export type Advice = Partial<Record<HostRefusal["code"], (reader: Circumstances) => string>>;
