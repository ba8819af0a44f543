import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/match/schema.ts";
import { ROOT } from "../../address.ts";
import type { GameScreen } from "../../games/contract.ts";
import type { Table } from "../../net/table.ts";
import { Playback, withoutPauses } from "../../stage/playback.ts";
import { text } from "../../text.ts";
import { Feed } from "../parts/feed.tsx";
import { HowToPlay, useHowToPlay } from "./how-to-play.tsx";
import { LivePlay } from "./live-play.tsx";
import { Result } from "./result.tsx";
import { SheetPlay } from "./sheet-play.tsx";
import { TopBar } from "./top-bar.tsx";
import { TurnPlay } from "./turn-play.tsx";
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
  /** As the record has them. */
  options: unknown;
  company: Company;
}

export function Match({ matchId, table, first, screen, options, company }: Props): JSX.Element {
  const playback = usePlayback(screen, first);
  const match = playback.shown.value;
  const isOver = match.status !== "playing";
  const [isChatOpen, setChatOpen] = useState(false);
  const briefing = screen.briefing ? [screen.briefing(match.view as never)] : [];
  const lesson = [...text.games[match.game].howToPlay, ...briefing];
  const [isHelpOpen, setHelpOpen] = useHowToPlay(lesson);
  useWakeLock(!isOver);

  const help = { isOpen: isHelpOpen, close: () => setHelpOpen(false) };
  const play = { table, playback, options, help };
  // A screen is only ever handed the views of its own game.
  const view = match.view as never;
  const panel = { view, options, seats: match.seats, mine: table.seats };
  return (
    <main class="match">
      <TopBar
        title={text.games[match.game].title}
        progress={screen.progress(view, options)}
        watchers={match.watchers}
        watchUrl={`${table.link.address.value?.url ?? ROOT}watch/${matchId}`}
        menu={isOver ? undefined : company.menu}
        chatCount={company.chatCount}
        isChatOpen={isChatOpen}
        onChat={() => setChatOpen(!isChatOpen)}
        onHelp={() => setHelpOpen(!isHelpOpen)}
      />
      {screen.kind === "turn" && <TurnPlay {...play} screen={screen} />}
      {screen.kind === "live" && <LivePlay {...play} screen={screen} />}
      {screen.kind === "sheet" && <SheetPlay {...play} screen={screen} />}
      {isHelpOpen && !isOver && <HowToPlay lines={lesson} onClose={help.close} />}
      {isOver && (
        <Result
          status={match.status}
          summary={screen.Summary && <screen.Summary {...panel} />}
          finishers={
            screen.finishers?.(view) ??
            match.seats.map((player, seat) => ({
              ...player,
              standing: screen.standing?.(view, seat) ?? "",
            }))
          }
        >
          {company.afterwards}
        </Result>
      )}
      <div class="side">
        <screen.Panel {...panel} />
        <GameLog screen={screen} playback={playback} />
      </div>
      {company.chat && <div class={isChatOpen ? "drawer open" : "drawer"}>{company.chat}</div>}
    </main>
  );
}

function usePlayback(screen: GameScreen, first: MatchView): Playback {
  const playback = useMemo(
    () => new Playback(screen.kind === "turn" ? screen : withoutPauses(screen.events), first),
    [screen],
  );
  useEffect(() => {
    const skip = (): void => playback.skip();
    document.addEventListener("visibilitychange", skip);
    return () => document.removeEventListener("visibilitychange", skip);
  }, [playback]);
  return playback;
}

/** A part of its own, so that its hundred lines are rendered only when there is a new one. */
function GameLog(props: { screen: GameScreen; playback: Playback }): JSX.Element {
  const { screen, playback } = props;
  const { seats, view } = playback.shown.peek();
  const names = seats.map(({ name }) => name);
  return (
    <Feed label={text.match.log} blank={text.match.emptyLog}>
      {[
        ...(screen.briefing ? [<p key="briefing">{screen.briefing(view as never)}</p>] : []),
        ...playback.log.value.flatMap(({ number, event }) => {
          const line = screen.tell(event, names);
          return line ? <p key={number}>{line}</p> : [];
        }),
      ]}
    </Feed>
  );
}
