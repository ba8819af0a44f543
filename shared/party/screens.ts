/** Shared screens, such as a TV. Each holds a token, and is no member. */
import { refuse, type Refused } from "../refusal.ts";
import { peopleOf, type Party } from "./party.ts";

const MAX_SCREENS = 8;

/** When there are too many, the oldest that is not connected makes way. */
export function addScreen(
  party: Party,
  tokenHash: string,
  connected: ReadonlySet<string | undefined> = new Set(),
): Refused | undefined {
  if (party.isLocked) return refuse({ code: "party-locked" });
  if (party.screens.length >= MAX_SCREENS) {
    const idle = party.screens.findIndex((screen) => !connected.has(screen));
    if (idle === -1) return refuse({ code: "enough-screens", limit: MAX_SCREENS });
    party.screens.splice(idle, 1);
  }
  party.screens.push(tokenHash);
  return undefined;
}

/** The hashes of the tokens that let their holders see the party. */
export function tokensOf(party: Party): string[] {
  const devices = peopleOf(party).flatMap((it) => (it.nextDevice ? [it, it.nextDevice] : it));
  return [...party.screens, ...devices.map(({ tokenHash }) => tokenHash)];
}

export function knowsToken(party: Party, tokenHash: string): boolean {
  return tokensOf(party).includes(tokenHash);
}
