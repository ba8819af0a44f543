/** What this screen's people have to answer just now. */
import type { Seat } from "../../../shared/kit/contract.ts";
import { range } from "../../../shared/lists.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { GameScreen, TurnScreen } from "../../kit/contract.ts";
import type { Playback } from "../../kit/stage/playback.ts";
import type { MatchConnection } from "../../net/match-connection.ts";

/** The first that is due, and has no bot sitting in. */
export function seatToAct(connection: MatchConnection, playback: Playback): Seat | undefined {
  const { seats, pausedBy } = playback.shown.value;
  if (pausedBy === "host") return undefined;
  return connection.mine.find(
    (seat) => seats[seat]?.presence !== "stand-in" && playback.isOpenFor(seat),
  );
}

/** For each choice of the ballot, whether somebody in that seat, or in none, may vote for it. */
export function allowedChoices(
  { ballot, view }: MatchView,
  screen: TurnScreen,
  seat: Seat | undefined,
): boolean[] {
  return range(ballot?.choices ?? 0).map(
    (choice) => seat === undefined || (screen.mayVote?.(view, seat, choice) ?? false),
  );
}

/** Whether a show gives its stage to the controls or a ballot. */
export function isAsking(
  connection: MatchConnection,
  playback: Playback,
  screen: GameScreen,
): boolean {
  const match = playback.shown.value;
  if (screen.kind !== "turn" || !screen.isShow || match.status !== "playing") return false;
  const hasVote = connection.people.some(({ seat }) =>
    allowedChoices(match, screen, seat).includes(true),
  );
  return hasVote || seatToAct(connection, playback) !== undefined;
}
