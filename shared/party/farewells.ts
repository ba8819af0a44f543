/** Why a token has stopped working, so that whoever holds it can be told. */
import type { Farewell } from "../refusal.ts";
import type { Party } from "./party.ts";

const FAREWELLS_KEPT = 100;

export function noteFarewell(party: Party, tokenHash: string, why: Farewell): void {
  party.farewells = [...party.farewells, { tokenHash, why }].slice(-FAREWELLS_KEPT);
}

export function farewellTo(party: Party, tokenHash: string): Farewell | undefined {
  return party.farewells.findLast((farewell) => farewell.tokenHash === tokenHash)?.why;
}
