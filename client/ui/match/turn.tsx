import "./turn.css";
import "./show.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { itemAt } from "../../../shared/lists.ts";
import { isRefused } from "../../../shared/refusal.ts";
import type { TurnScreen } from "../../kit/contract.ts";
import { Drafts } from "../../net/drafts.ts";
import type { MatchConnection } from "../../net/match-connection.ts";
import { TurnMarks } from "../../net/turn-marks.ts";
import type { Playback } from "../../kit/stage/playback.ts";
import { text } from "../../text.ts";
import { Alert, AskButton, useAsking } from "../../parts/ask.tsx";
import { offerFocus } from "../../parts/focus.ts";
import { useOpened } from "../../parts/hooks.ts";
import { Absences, MissedMoves } from "./absences.tsx";
import { chimeAndBuzz } from "./chime.ts";
import { seatToAct } from "./to-answer.ts";
import { Ballots } from "./ballot.tsx";
import { Cover } from "./cover.tsx";
import type { Role } from "./play.ts";
import { Spectating } from "./reactions.tsx";
import { useSteady } from "./steady.ts";
import { WhoseTurn } from "./whose-turn.tsx";

const BUZZ_MS = 150;

interface Props {
  connection: MatchConnection;
  playback: Playback;
  screen: TurnScreen;
  role: Role | undefined;
  onAct: () => void;
}

/** Whose turn it is, and the controls of whoever at this screen is next. */
export function Turn({ connection, playback, screen, role, onAct }: Props): JSX.Element {
  const match = playback.shown.value;
  const { refusal, isBusy, run, dismiss } = useAsking();
  // A press that was lost with the connection is old news once that is back.
  useEffect(dismiss, [connection.link.status.value]);
  // So is what was wrong with an answer to an earlier question.
  useEffect(dismiss, [match.clock?.phase]);

  const marks = useMemo(() => new TurnMarks(connection.matchId), [connection]);
  useLayoutEffect(
    () =>
      connection.link.state.subscribe((latest) => latest && marks.follow(latest, connection.mine)),
    [marks],
  );

  const drafts = useOpened(() => new Drafts(connection), [connection]);
  const controls = useRef<HTMLDivElement>(null);
  const { mine } = connection;
  const isShared = useSteady(() => connection.people.length > 1, [connection]);
  const absent = mine.filter((seat) => match.seats[seat]?.presence === "stand-in");
  const present = mine.filter((seat) => !absent.includes(seat));
  const dueHere = useSteady(() => seatToAct(connection, playback), [connection, playback]);
  const seat = dueHere ?? (screen.isShow ? undefined : present[0]);
  const turn = dueHere === undefined ? undefined : itemAt(match.seats, dueHere);
  useEffect(() => {
    if (!turn) return;
    chimeAndBuzz(BUZZ_MS);
    focusControls();
  }, [dueHere, turn?.decision]);

  /** When one set of controls gives way to another, the focus falls to the page. */
  function focusControls(): void {
    const find = (selector: string): HTMLElement | null | undefined =>
      controls.current?.querySelector<HTMLElement>(selector);
    offerFocus(find("textarea") ?? find(".main") ?? find('button[aria-disabled="false"]'));
  }

  function act(action: unknown): void {
    if (dueHere === undefined || !turn) return;
    onAct();
    void run(async () => {
      marks.catchUp(dueHere, { isAnswered: true });
      const answer = await connection.act(dueHere, turn.decision, action);
      if (isRefused(answer)) marks.catchUp(dueHere, { isAnswered: false });
      return answer;
    });
  }

  const secret = useSteady(
    () => (seat === undefined ? undefined : connection.secretOf(seat, match.step)),
    [connection, seat, match.step],
  );
  const controlsOf = (player: number, isBlank = false): JSX.Element => (
    <screen.Controls
      view={match.view}
      seats={match.seats}
      seat={player}
      secret={isBlank ? undefined : secret}
      isDue={!!turn && !isBusy && !isBlank}
      act={act}
      draft={turn && !isBlank ? drafts.of(player, turn.decision) : undefined}
      keepDraft={(action) => turn && drafts.keep(player, turn.decision, action)}
    />
  );
  return (
    <footer class={turn ? "turn yours" : "turn"} data-acts-for={seat}>
      {!screen.isShow && <MissedMoves marks={marks} playback={playback} screen={screen} />}
      {role !== "tv" && <Absences seats={match.seats} mine={mine} />}
      <WhoseTurn connection={connection} playback={playback} screen={screen} turn={turn} />
      <Alert refusal={refusal} />
      {absent.map((away) => (
        <AskButton key={away} class="main" ask={() => connection.comeBack(away)}>
          {text.match.comeBack(itemAt(match.seats, away).name)}
        </AskButton>
      ))}
      <Ballots connection={connection} match={match} screen={screen} />
      {mine.length === 0 && <Spectating connection={connection} />}
      {absent.length > 0 && <p class="hint">{text.match.missedTurns}</p>}
      {seat !== undefined && (
        // Each player gets their own, with nothing left in them of the last one's.
        <div
          key={screen.isShow ? `${seat} ${turn?.decision}` : seat}
          class="controls"
          ref={controls}
        >
          {secret !== undefined && isShared ? (
            <Cover
              key={match.clock?.phase}
              player={itemAt(match.seats, seat)}
              isDue={!!turn}
              blank={controlsOf(seat, true)}
              onLifted={focusControls}
            >
              {controlsOf(seat)}
            </Cover>
          ) : (
            controlsOf(seat)
          )}
        </div>
      )}
    </footer>
  );
}
