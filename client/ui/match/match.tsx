import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/match/schema.ts";
import { ROOT } from "../../address.ts";
import type { GameScreen } from "../../games/contract.ts";
import type { Table } from "../../net/table.ts";
import { Playback } from "../../stage/playback.ts";
import { text } from "../../text.ts";
import { Feed } from "../parts/feed.tsx";
import { Board } from "./board.tsx";
import { HowToPlay, useHowToPlay } from "./how-to-play.tsx";
import { Result } from "./result.tsx";
import { TopBar } from "./top-bar.tsx";
import { Turn } from "./turn.tsx";
import { useWakeLock } from "./wake-lock.ts";

/** What the page round a match adds to it. */
export interface Company {
  /** Buttons for while it runs. */
  menu?: ComponentChildren;
  /** Buttons for under its result. */
  afterwards: ComponentChildren;
  chat?: ComponentChildren;
  chatCount?: number;
}

interface Props {
  matchId: string;
  table: Table;
  first: MatchView;
  screen: GameScreen;
  company: Company;
}

export function Match({ matchId, table, first, screen, company }: Props): JSX.Element {
  const playback = usePlayback(table, screen, first);
  const match = playback.shown.value;
  const isOver = match.status !== "playing";
  const [isChatOpen, setChatOpen] = useState(false);
  const briefing = screen.briefing ? [screen.briefing(match.view)] : [];
  const lesson = [...text.games[match.game].howToPlay, ...briefing];
  const [isHelpOpen, setHelpOpen] = useHowToPlay(lesson);
  useWakeLock(!isOver);

  const names = match.seats.map(({ name }) => name);
  return (
    <main class="match">
      <TopBar
        title={text.games[match.game].title}
        progress={screen.progress(match.view)}
        watchers={match.watchers}
        watchUrl={`${table.link.address.value?.url ?? ROOT}watch/${matchId}`}
        menu={isOver ? undefined : company.menu}
        chatCount={company.chatCount}
        isChatOpen={isChatOpen}
        onChat={() => setChatOpen(!isChatOpen)}
        onHelp={() => setHelpOpen(!isHelpOpen)}
      />
      <Board screen={screen} playback={playback} mine={table.seats} />
      {isHelpOpen && !isOver && <HowToPlay lines={lesson} onClose={() => setHelpOpen(false)} />}
      {isOver && (
        <Result
          status={match.status}
          chart={screen.chart?.(match.view)}
          finishers={match.seats.map((player, seat) => ({
            ...player,
            standing: screen.standing(match.view, seat),
          }))}
        >
          {company.afterwards}
        </Result>
      )}
      <div class="side">
        <screen.Panel view={match.view} seats={match.seats} mine={table.seats} />
        <Feed label={text.match.log} blank={text.match.emptyLog}>
          {[
            ...briefing.map((line) => <p key={line}>{line}</p>),
            ...playback.log.value.map(({ number, event }) => (
              <p key={number}>{screen.tell(event, names)}</p>
            )),
          ]}
        </Feed>
      </div>
      {company.chat && <div class={isChatOpen ? "drawer open" : "drawer"}>{company.chat}</div>}
      {!isOver && (
        <Turn table={table} playback={playback} screen={screen} onAct={() => setHelpOpen(false)} />
      )}
    </main>
  );
}

function usePlayback(table: Table, screen: GameScreen, first: MatchView): Playback {
  const playback = useMemo(() => new Playback(screen, first), [screen]);
  useEffect(() => {
    const { state } = table.link;
    const skip = (): void => playback.skip();
    document.addEventListener("visibilitychange", skip);
    const unsubscribe = state.subscribe((match) => match && playback.take(match));
    return () => {
      document.removeEventListener("visibilitychange", skip);
      unsubscribe();
    };
  }, [table, playback]);
  return playback;
}
