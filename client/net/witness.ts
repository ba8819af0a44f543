/** What this browser has seen of the start of matches, to hold their records to afterwards. */
import type { Witness } from "../../shared/match/verify.ts";
import { makeNote } from "../storage.ts";

const MATCHES_KEPT = 100;

const note = makeNote<[matchId: string, Witness][]>("browser", "witnessed", []);

export function witnessOf(matchId: string): Witness {
  return new Map(note.read()).get(matchId) ?? {};
}

/** The first hash counts. Another one later is just what the check is there to catch. */
export function noteCommitment(matchId: string, commitment: string): void {
  const witness = witnessOf(matchId);
  if (witness.commitment === undefined) write(matchId, { ...witness, commitment });
}

export function noteContribution(matchId: string, seat: number, randomness: string): void {
  const { contributions = [], ...rest } = witnessOf(matchId);
  write(matchId, { ...rest, contributions: [...contributions, { seat, randomness }] });
}

export function makeRandomness(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function write(matchId: string, witness: Witness): void {
  note.write([...new Map(note.read()).set(matchId, witness)].slice(-MATCHES_KEPT));
}
