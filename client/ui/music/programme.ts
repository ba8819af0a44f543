import type { MatchView } from "../../../shared/match/schema.ts";
import type { PartyView } from "../../../shared/party/schema.ts";
import type { Piece } from "./score.ts";

export interface Billing {
  piece: Piece | undefined;
  /** Of a countdown, as of the latest patch. */
  secondsLeft?: number;
}

/** A game without phases has its own sounds, and gets music only for its result. */
export function billingFor(party: PartyView, match: MatchView | undefined): Billing {
  if (!match) {
    if (party.sitting?.status === "playing") return { piece: undefined };
    const { voteSeconds, status } = party.evening;
    const isClosing = status === "on" && voteSeconds > 0;
    return isClosing ? { piece: "countdown", secondsLeft: voteSeconds } : { piece: "lobby" };
  }
  if (match.status === "finished") return { piece: "reveal" };
  if (match.status !== "playing" || match.isPaused) return { piece: undefined };
  const isAsking = !!match.ballot || match.seats.some(({ isDue }) => isDue);
  if (match.clock && isAsking) return { piece: "countdown", secondsLeft: match.clock.secondsLeft };
  const hasPhases = party.games.some(({ id, hasPhases: has }) => id === match.game && has);
  return { piece: hasPhases ? "reveal" : undefined };
}
