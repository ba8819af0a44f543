import { makeNote } from "../storage.ts";

/** Each try to connect adds a hundredth of a millisecond, so no older tab ever catches this up. */
const LEAD_MS = 1000;

const latest = makeNote("browser", "held-since", 0);

/** The time, unless the clock has been put back: a membership goes to the tab that names the later one. */
export function nextHeldSince(): number {
  const [now, last] = [Date.now(), latest.read()];
  const next = now >= last ? now : last + LEAD_MS;
  latest.write(next);
  return next;
}
