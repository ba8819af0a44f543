import type { TextField } from "./limits.ts";

type TypingRefusal =
  | { code: "text-missing"; field: TextField }
  | { code: "text-too-long"; field: TextField; limit: number }
  | { code: "text-too-dense"; field: TextField; limit: number }
  | { code: "not-in-range"; field: string; min: number; max: number }
  | { code: "not-in-steps"; field: string; min: number; max: number; step: number }
  | { code: "not-a-choice"; field: string; choices: readonly string[] }
  | { code: "cost-unreadable"; field: "cost" }
  | { code: "cost-ambiguous"; field: "cost"; typed: string }
  | { code: "time-unreadable"; field: "time" }
  | { code: "code-unreadable"; field: "code" };

/** Why a token has stopped working. `lapsed` is a claim that nobody answered in time. */
export type Farewell = "left" | "removed" | "moved" | "declined" | "lapsed" | "deleted";

type PartyRefusal =
  | { code: "no-such-party"; field: "code" }
  | { code: "party-full"; limit: number }
  | { code: "too-young" }
  | { code: "already-playing"; field: "name"; canClaim?: true }
  | { code: "table-full" }
  | { code: "too-few-players"; missing: number }
  | { code: "enough-snacks" }
  | { code: "not-your-snack" }
  | { code: "not-a-member"; why?: Farewell }
  | { code: "host-only" }
  | { code: "already-gone" }
  | { code: "no-such-game" }
  | { code: "no-such-option"; key: string; known: readonly string[] }
  | { code: "game-under-way" }
  | { code: "party-locked" }
  | { code: "damaged-party" }
  | { code: "muted" }
  | { code: "enough-screens"; limit: number }
  | { code: "sitting-out" }
  | { code: "no-bots" }
  | { code: "host-keeps-score" }
  | { code: "not-seated" }
  | { code: "no-knock-out" }
  | { code: "knock-out-on" }
  | { code: "no-seat-to-claim" }
  | { code: "claim-pending"; isHostSeat?: true }
  | { code: "not-away" }
  | { code: "no-teams" };

type EveningRefusal = { code: "evening-on" } | { code: "no-evening" } | { code: "no-game-suits" };

type PlanRefusal =
  | { code: "date-too-far" }
  | { code: "no-date" }
  | { code: "name-taken"; field: "name" }
  | { code: "bill-closed" }
  | { code: "bill-changed" };
type ClubRefusal =
  /** `isWaiting` for the organiser's answer to a claim. */
  | { code: "not-in-club"; isWaiting?: true }
  | { code: "organiser-only" }
  | { code: "already-a-club" }
  | { code: "hand-over-first" }
  | { code: "nothing-to-crown" };

type PredictionRefusal =
  | { code: "nothing-to-predict" }
  | { code: "not-in-the-match" }
  | { code: "already-predicted" }
  | { code: "predictions-closed" };

type PromptRefusal =
  | { code: "no-prompts" }
  | { code: "enough-prompts"; limit: number }
  | { code: "enough-own-prompts"; limit: number };

type ShelfRefusal =
  | { code: "enough-games"; limit: number }
  | { code: "game-already-here"; field: "title" }
  | { code: "min-above-max"; field: "minPlayers" }
  | { code: "rating-invalid"; field: "rating" }
  | { code: "rating-zeroed" }
  | { code: "not-your-game" }
  | { code: "already-decided"; winners: readonly string[] }
  | { code: "not-the-latest" }
  | { code: "did-not-play" };

type MatchRefusal =
  | { code: "no-such-match" }
  | { code: "damaged-match" }
  | { code: "game-fault" }
  | { code: "match-unavailable"; game: string; rulesVersion: number }
  | { code: "match-over" }
  | { code: "match-paused" }
  | { code: "too-fast" }
  | { code: "watchers-only" }
  | { code: "too-many-watchers"; limit: number }
  | { code: "only-watching" }
  | { code: "members-only" }
  | { code: "private-record" }
  | { code: "filtered" }
  | { code: "vote-closed" }
  | { code: "not-your-turn" }
  | { code: "already-answered" }
  | { code: "illegal-action" };

type ServerRefusal =
  | { code: "bad-request" }
  | { code: "too-large"; limit: number }
  | { code: "join-only" }
  | { code: "too-many-parties"; limit: number }
  | { code: "too-many-wrong-codes"; limit: number }
  | { code: "server-full" }
  | { code: "not-saved" }
  | { code: "damaged-store" }
  | { code: "server-fault" }
  | { code: "unreachable" }
  | { code: "page-fault" };

/** Why something was not done. `field` names the input at fault, where there is one. */
export type HostRefusal =
  | TypingRefusal
  | PartyRefusal
  | EveningRefusal
  | PlanRefusal
  | ClubRefusal
  | PredictionRefusal
  | PromptRefusal
  | ShelfRefusal
  | MatchRefusal
  | ServerRefusal;

/** One that a game has made up, and has a sentence for. */
export interface GameRefusal {
  code: string;
  field?: string;
}

export type Refusal = HostRefusal | GameRefusal;

/** Returned in place of a value, and sent as it is as the body of an HTTP error. */
export interface Refused {
  readonly refusal: Refusal;
}

/** A request that was granted, but for the part that the remark is about. */
export interface Remarked {
  readonly remark: Refusal;
}

/** What a request to a room comes to. Nothing, if it is simply granted. */
export type Answer = Refused | Remarked | undefined;

export function refuse(refusal: HostRefusal): Refused {
  return { refusal };
}

/** For a game's rules, which may give a reason of the host's or one of their own. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- it admits further fields
export function refuseInGame<Own extends GameRefusal>(refusal: Own): Refused {
  return { refusal };
}

export function hasCode<Code extends HostRefusal["code"]>(
  refusal: Refusal | undefined,
  code: Code,
): refusal is Extract<HostRefusal, { code: Code }> {
  return refusal?.code === code;
}

export function isRefused(outcome: unknown): outcome is Refused {
  return typeof outcome === "object" && outcome !== null && "refusal" in outcome;
}
