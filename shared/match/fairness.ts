/** How a match's seed comes about, so that neither the server nor any player can choose it. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { seedFromText } from "../kit/random.ts";

/** How long after a match's start its players' browsers can add their randomness. */
export const CONTRIBUTION_MS = 2000;

/** Each is 32 bytes, in lower-case hexadecimal. */
export interface Lot {
  /** The server's own randomness. */
  secret: string;
  /** The secret's hash, which is published before anybody contributes. */
  commitment: string;
  /** By seat. Empty for a seat that added none. */
  contributions: string[];
  seed: string;
}

export function commitmentTo(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

export function drawLot(secret: string, contributions: string[]): Lot {
  const seed = seedFromText([secret, ...contributions].join(":"));
  return { secret, commitment: commitmentTo(secret), contributions, seed };
}
