import type { AnyGame, Result } from "../kit/contract.ts";
import { drawLot } from "./fairness.ts";
import { seatsAtStart, type MatchRecord } from "./record.ts";
import { Replay } from "./replay.ts";

/** What one browser saw and did as the match began. */
export interface Witness {
  commitment?: string;
  /** Those that the server accepted. */
  contributions?: { seat: number; randomness: string }[];
}

export type CheckName = "commitment" | "witnessed" | "contribution" | "seed" | "log" | "result";

/** Each is true or false, or missing where there was nothing to check it against. */
export type Checks = Partial<Record<CheckName, boolean>>;

export function verifyRecord(game: AnyGame, record: MatchRecord, witness: Witness = {}): Checks {
  const { commitment, seed } = drawLot(record.secret, record.contributions);
  const { contributions = [] } = witness;
  const replayed = replay(game, record);
  return {
    commitment: commitment === record.commitment,
    witnessed: witness.commitment === undefined ? undefined : commitment === witness.commitment,
    contribution:
      contributions.length === 0
        ? undefined
        : contributions.every(({ seat, randomness }) => record.contributions[seat] === randomness),
    seed: seed === record.seed && record.contributions.length === seatsAtStart(record),
    log: replayed !== undefined,
    result: replayed && isSameEnding(replayed.result, record),
  };
}

function replay(game: AnyGame, record: MatchRecord): { result?: Result } | undefined {
  try {
    const rerun = new Replay(game, record);
    rerun.seek(rerun.length);
    return { result: rerun.match.result };
  } catch {
    return undefined;
  }
}

function isSameEnding(produced: Result | undefined, { status, result }: MatchRecord): boolean {
  const spelt = (it?: Result): string => JSON.stringify(it && [it.places, it.winners, it.entrants]);
  return spelt(produced) === spelt(result) && (status === "finished") === (produced !== undefined);
}
