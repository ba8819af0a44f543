import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameEvent } from "../../../shared/kit/events.ts";
import { sum } from "../../../shared/lists.ts";
import type { MatchView, SeatView } from "../../../shared/match/schema.ts";
import { badgeLook } from "../../badges.ts";
import type { TurnScreen } from "../../kit/contract.ts";
import type { Playback } from "../../kit/stage/playback.ts";
import type { MatchConnection } from "../../net/match-connection.ts";
import { Badge } from "../../parts/badge.tsx";
import { useSecondsSince } from "../../parts/hooks.ts";
import { text } from "../../text.ts";
import { PhaseClock, Timer } from "./phase-clock.tsx";

/** In a phase, people are counted and not named if their names would not fit on a phone's line. */
const MOST_NAMED = { people: 3, letters: 18 };

interface Props {
  connection: MatchConnection;
  playback: Playback;
  screen: TurnScreen;
  /** Whoever at this screen is due. */
  turn: SeatView | undefined;
}

/** Who is waited for, and how long they have. */
export function WhoseTurn({ connection, playback, screen, turn }: Props): JSX.Element {
  const match = playback.shown.value;
  const playing = playback.playing.value;
  const { mine } = connection;
  const due = match.seats.filter(({ isDue }) => isDue);
  const [lead] = turn ? [turn] : due;
  const isCrowd = !turn && !!match.clock && due.length > 1;
  return (
    <p
      class={mine.length > 1 ? "whose shared" : "whose"}
      data-phased={!!match.clock}
      style={{ "--player": turn && badgeLook(turn.badge).colour }}
    >
      {lead && !isCrowd && <Badge key={lead.memberId} badge={lead.badge} face={lead.face} />}
      <span role="status">
        {turn
          ? callOut(turn, mine.length)
          : (describe(match, due, playing) ?? (!screen.isShow && text.match.underWay))}
      </span>
      {(turn || !playing) && lead && lead.secondsLeft > 0 && (
        <TurnTimer key={`${lead.memberId} ${lead.decision}`} connection={connection} seat={lead} />
      )}
      {match.clock && <PhaseClock connection={connection} shown={match} />}
    </p>
  );
}

function callOut({ name }: SeatView, seatsHere: number): string {
  return seatsHere > 1 ? text.match.turnOf(name) : text.match.yourTurn;
}

function describe(
  match: MatchView,
  due: readonly SeatView[],
  playing?: GameEvent,
): string | undefined {
  if (match.isPaused) return text.match.paused[match.pausedBy || "absence"];
  if (!playing && match.clock && areTooMany(due)) return text.match.thinking(due.length);
  if (!playing && due.length > 0) return text.match.waitingFor(due.map(({ name }) => name));
  const mover = playing && "seat" in playing ? match.seats[Number(playing.seat)] : undefined;
  return mover?.isDue && due.length === 1 ? text.match.moving(mover.name) : undefined;
}

function areTooMany(due: readonly SeatView[]): boolean {
  const letters = sum(due.map(({ name }) => name.length));
  return due.length > MOST_NAMED.people || (due.length > 1 && letters > MOST_NAMED.letters);
}

function TurnTimer({
  connection,
  seat,
}: {
  connection: MatchConnection;
  seat: SeatView;
}): JSX.Element {
  // `secondsLeft` was true when its patch arrived, which may be a whole animation ago.
  const heardAt = useMemo(() => connection.link.heardAt, [seat]);
  return <Timer seconds={Math.max(0, seat.secondsLeft - useSecondsSince(heardAt))} />;
}
