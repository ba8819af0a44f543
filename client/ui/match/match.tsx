import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameSentences } from "../../../shared/kit/sentences.ts";
import { idInMode } from "../../../shared/match/modes.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { ROOT } from "../../address.ts";
import type { GameScreen } from "../../kit/contract.ts";
import { Exhibits } from "../../kit/parts/exhibit.tsx";
import type { MatchConnection } from "../../net/match-connection.ts";
import { Playback } from "../../kit/stage/playback.ts";
import { offerFocus } from "../../parts/focus.ts";
import { useRootClass } from "../../parts/root-class.ts";
import { useWakeLock } from "../../parts/wake-lock.ts";
import { Predictions } from "../party/predict.tsx";
import type { Result } from "../party/result.tsx";
import { isAsking } from "./to-answer.ts";
import { useExhibits } from "./exhibits.ts";
import { GameLog } from "./game-log.tsx";
import { HideButton } from "./hide-button.tsx";
import { HowToPlay, useHowToPlay } from "./how-to-play.tsx";
import { layoutOf } from "./layout.ts";
import { LivePlay } from "./live-play.tsx";
import { MatchResult, ReplayLink, useEnding } from "./match-result.tsx";
import { onStage } from "./on-stage.ts";
import { choreographyOf, type PlayProps, type Role } from "./play.ts";
import { FloatingReactions } from "./reactions.tsx";
import { ReplayPlay } from "./replay-play.tsx";
import { SheetPlay } from "./sheet-play.tsx";
import { useSteady } from "./steady.ts";
import { TopBar } from "./top-bar.tsx";
import { TurnPlay } from "./turn-play.tsx";

/** What the page round a match adds to it. */
export interface Surroundings {
  /** Buttons for while it runs. */
  menu?: ComponentChildren;
  /** A line for under its result's heading. */
  remark?: ComponentChildren;
  /** Buttons for under its result. */
  afterwards: ComponentChildren;
  /** Buttons for when it runs but cannot be opened. */
  waysOut?: ComponentChildren;
  chat?: ComponentChildren;
  chatCount?: number;
  /** In place of the usual one. */
  Result?: typeof Result;
  role?: Role;
  /** Of the words and drawings that the host has hidden. */
  hiddenKeys?: readonly string[];
}

interface Props {
  matchId: string;
  connection: MatchConnection;
  first: MatchView;
  screen: GameScreen;
  words: GameSentences;
  /** As the record has them. */
  options: unknown;
  surroundings: Surroundings;
}

export function Match(props: Props): JSX.Element {
  const { matchId, connection, first, screen, words, options, surroundings } = props;
  const playback = usePlayback(screen, first);
  const match = playback.shown.value;
  const { mine } = connection;
  // Someone with no seat has nothing to control.
  const role =
    surroundings.role === "controller" && mine.length === 0 ? undefined : surroundings.role;
  const isOver = match.status !== "playing";
  const [isChatOpen, setChatOpen] = useState(false);
  const briefing = screen.briefing ? [screen.briefing(match.view as never)] : [];
  const lesson = [...words.howToPlay, ...briefing];
  const [isHelpOpen, setHelpOpen] = useHowToPlay(lesson, role === "tv" || screen.kind === "live");
  useWakeLock(!isOver);
  useRootClass("in-match");

  // On arrival, and when the card or the demonstration goes and takes the focus with it.
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      page.current?.querySelector<HTMLElement>(selector);
    offerFocus(find(".yours .controls textarea") ?? find(".yours .controls .main") ?? find("h1"));
  }, [isHelpOpen, !match.demo]);

  const ending = useEnding(idInMode(match.game, match.mode), matchId, isOver);
  const ended = isRefused(ending) ? undefined : ending;
  const replay = role === "replay" ? ended?.replay : undefined;
  const exhibits = useExhibits(match, ended, surroundings.hiddenKeys);

  const help = { isOpen: isHelpOpen, close: () => setHelpOpen(false) };
  const play = { connection, playback, options, help, role };
  // A screen is only ever handed the views of its own game.
  const view = match.view as never;
  const panel = { view, options, seats: match.seats, mine };
  const seats = mine.length;
  const layout = layoutOf({
    kind: screen.kind,
    role,
    seats,
    isOver,
    isExplaining: isHelpOpen,
    isShow: screen.kind === "turn" && !!screen.isShow,
    isAllOnBoard: !!screen.isAllOnBoard,
    isAsking: useSteady(() => isAsking(connection, playback, screen), [connection, playback]),
  });
  // Beside somebody else's controls there is no room to predict.
  const menu = (
    <>
      {seats > 0 && <Predictions />}
      {surroundings.menu}
    </>
  );
  return (
    <Exhibits.Provider value={exhibits.now}>
      <main class={layout} ref={page}>
        <TopBar
          title={words.title}
          progress={screen.progress(view, options)}
          watchers={match.watchers}
          watchUrl={`${connection.link.address.value?.url ?? ROOT}watch/${matchId}`}
          menu={isOver ? undefined : menu}
          chatCount={surroundings.chatCount}
          isChatOpen={isChatOpen}
          onChat={() => setChatOpen(!isChatOpen)}
          onHelp={() => setHelpOpen(!isHelpOpen)}
        >
          <HideButton matchId={matchId} exhibits={exhibits.soFar} />
        </TopBar>
        {ended && replay ? (
          <ReplayPlay
            {...play}
            screen={screen}
            ReplayControls={ended.ReplayControls}
            replay={replay}
            onOpen={help.close}
          />
        ) : (
          <Play {...play} screen={screen} />
        )}
        <FloatingReactions connection={connection} />
        {isHelpOpen && !isOver && <HowToPlay lines={lesson} onClose={help.close} />}
        {isOver && (
          <MatchResult
            match={match}
            play={{ ...play, screen }}
            hiddenKeys={surroundings.hiddenKeys}
            panel={panel}
            ending={ending}
            remark={surroundings.remark}
            Result={surroundings.Result}
          >
            {surroundings.afterwards}
            <ReplayLink connection={connection} ending={ending} role={role} />
          </MatchResult>
        )}
        <div class="side">
          <screen.Panel {...panel} />
          <GameLog screen={screen} playback={playback} />
        </div>
        {surroundings.chat && (
          <div class={isChatOpen ? "drawer open" : "drawer"}>{surroundings.chat}</div>
        )}
      </main>
    </Exhibits.Provider>
  );
}

function Play(props: PlayProps<GameScreen>): JSX.Element {
  const { screen } = props;
  if (screen.kind === "turn") return <TurnPlay {...props} screen={screen} />;
  if (screen.kind === "live") return <LivePlay {...props} screen={screen} />;
  return <SheetPlay {...props} screen={screen} />;
}

function usePlayback(screen: GameScreen, first: MatchView): Playback {
  const playback = useMemo(() => new Playback(choreographyOf(screen), first), [screen]);
  useEffect(() => {
    const skip = (): void => playback.skip();
    document.addEventListener("visibilitychange", skip);
    return () => document.removeEventListener("visibilitychange", skip);
  }, [playback]);
  useEffect(() => {
    onStage.value = { playback, screen };
    return () => {
      if (onStage.peek()?.playback === playback) onStage.value = undefined;
    };
  }, [playback]);
  return playback;
}
