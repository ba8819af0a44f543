import * as z from "zod/mini";
import { setTimeout as pause } from "node:timers/promises";
import { CONTRIBUTION_MS } from "../../../shared/match/fairness.ts";
import { SeedShape } from "../../../shared/match/parse-record.ts";
import { matchUnderWay, type Party, type Person } from "../../../shared/party/party.ts";
import { refuse, type Refused } from "../../../shared/refusal.ts";
import { isMatchDamage } from "../../store/faults.ts";
import type { MatchStore, StoredMatch } from "../../store/matches.ts";

const POLL_MS = 20;

const Contribution = z.object({ matchId: z.string(), randomness: SeedShape });

/** A player adds their randomness to the seed of a match that has just been started. */
export async function contribute(
  matches: MatchStore,
  party: Party,
  person: Person,
  sent: unknown,
): Promise<Refused | undefined> {
  const { data } = Contribution.safeParse(sent);
  if (!data) return refuse({ code: "bad-request" });
  const sitting = matchUnderWay(party);
  if (sitting?.id !== data.matchId) return refuse({ code: "match-over" });
  const seat = sitting.players.findIndex(({ memberId }) => memberId === person.id);
  if (seat === -1) return refuse({ code: "only-watching" });
  try {
    const isTaken = await matches.contribute(sitting.id, seat, data.randomness);
    return isTaken ? undefined : refuse({ code: "already-answered" });
  } catch (error) {
    // Thrown on, it would stop the party's room.
    if (isMatchDamage(error)) return refuse({ code: "damaged-match" });
    throw error;
  }
}

/** Opening a match's room settles its seed, so that waits for the players who were connected. */
export async function awaitContributions(
  matches: MatchStore,
  { record, awaitedSeats }: StoredMatch,
  tempo: number,
): Promise<void> {
  const sinceStart = Math.max(0, Date.now() - Date.parse(record.startedAt));
  const deadline = performance.now() + CONTRIBUTION_MS / tempo - sinceStart;
  let { contributions } = record;
  while (performance.now() < deadline && awaitedSeats.some((seat) => !contributions[seat])) {
    await pause(POLL_MS);
    contributions = (await matches.find(record.id))?.record.contributions ?? [];
  }
}
