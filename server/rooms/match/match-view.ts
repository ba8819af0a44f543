import type { Seat } from "../../../shared/kit/contract.ts";
import { itemAt } from "../../../shared/lists.ts";
import { blamingGame } from "../../../shared/match/game-fault.ts";
import { CLASSIC } from "../../../shared/match/modes.ts";
import { modeOf } from "../../../shared/match/record.ts";
import { packView, type MatchView, type SeatView } from "../../../shared/match/schema.ts";
import type { MatchParts } from "./match-parts.ts";

/** What a kind of game has to say about a seat. */
export type SeatDetails = Partial<
  Pick<SeatView, "isDue" | "decision" | "secondsLeft" | "ping" | "hasAssist">
>;

/** What anybody may see of a match. */
export function viewMatch(
  { recorded, attendance, demo, pause }: MatchParts,
  detailsOf: (seat: Seat) => SeatDetails,
  resumeIn = 0,
): MatchView<object | string> {
  const { record, roster, match } = recorded;
  const isPaused = pause.isOn;
  const mode = modeOf(record);
  const result = record.result?.entrants ? undefined : record.result;
  const isLeftBehind = !recorded.isPlaying && roster.matchToFollow !== record.id;
  return {
    game: record.game,
    status: record.status,
    next: record.next ?? (isLeftBehind ? roster.matchToFollow : undefined) ?? "",
    isPaused,
    pausedBy: pause.by,
    resumeIn: isPaused ? 0 : resumeIn,
    watchers: attendance.watchers,
    seats: attendance.presences.map((presence, seat) => {
      const { memberId, name, badge } = itemAt(roster.players, seat);
      const details = detailsOf(seat);
      const { isDue = false, decision = 0, secondsLeft = 0, ping = 0, hasAssist = false } = details;
      const place = result?.places[seat] ?? 0;
      const hasWon = result?.winners.includes(seat) ?? false;
      return {
        memberId,
        name,
        badge,
        presence,
        isDue,
        decision,
        secondsLeft,
        ping,
        place,
        hasWon,
        hasAssist,
        face: itemAt(roster.faces, seat),
      };
    }),
    events: match.events.slots,
    eventCount: match.events.count,
    view: blamingGame(() => packView(match.game, match.view)),
    mode: mode === CLASSIC ? "" : mode,
    step: 0,
    exhibits: [],
    demo: demo.view,
  };
}
