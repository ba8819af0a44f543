import "../match/match.css";
import "../match/live.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Best } from "../../../shared/club/view.ts";
import type { AnyGame } from "../../../shared/kit/contract.ts";
import { idInMode } from "../../../shared/match/modes.ts";
import { modeOf, type MatchRecord } from "../../../shared/match/record.ts";
import { Replay } from "../../../shared/match/replay.ts";
import { ifPlayedBy } from "../../../shared/match/rules-for.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import { isRefused, refuse, type Refused } from "../../../shared/refusal.ts";
import { catalog } from "../../catalog.ts";
import type { GameScreen } from "../../kit/contract.ts";
import { Playback } from "../../kit/stage/playback.ts";
import { loadCode } from "../../net/scripts.ts";
import { FaultBoundary } from "../../parts/fault-boundary.tsx";
import { useArrival } from "../../parts/focus.ts";
import { useLoaded } from "../../parts/hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { Notice, RefusalNotice } from "../../parts/notice.tsx";
import { text } from "../../text.ts";
import { GameLog } from "../match/game-log.tsx";
import { choreographyOf } from "../match/play.ts";
import { ReplayControls } from "../match/replay-controls.tsx";
import { ReplayPlay } from "../match/replay-play.tsx";
import { useClub } from "./club.ts";
import { tellBest, type ToldBest } from "./feats.ts";
import { ClubLink } from "./parts.tsx";
import { callClub } from "./passes.ts";
import { words } from "./words.ts";

interface Reel {
  told: ToldBest;
  screen: GameScreen;
  rules: AnyGame;
  record: MatchRecord;
}

/** The match that holds a record. Its party may be long gone, so there is no room to connect to. */
export function RecordReplay({ best }: { best: Best }): JSX.Element {
  const { clubToken } = useClub().pass;
  const reel = useLoaded(
    () => loadCode(() => loadReel(clubToken, best)),
    [best.matchId, best.kind, best.course],
  );
  if (!reel) return <Notice isWaiting title={text.match.loading} />;
  if (isRefused(reel)) return <RefusalNotice refusal={reel.refusal} />;
  const spoilt = <RefusalNotice refusal={{ code: "game-fault" }} />;
  if (reel.screen.isSpoilt?.value) return spoilt;
  return (
    <FaultBoundary instead={spoilt}>
      <Showing {...reel} />
    </FaultBoundary>
  );
}

async function loadReel(clubToken: string, best: Best): Promise<Reel | Refused> {
  const game = catalog.get(idInMode(best.gameId, best.mode));
  const [record, told, installed, screen] = await Promise.all([
    callClub<MatchRecord>(clubToken, `/replays/${best.matchId}`),
    tellBest(best),
    game?.loadRules(),
    game?.loadScreen(),
  ]);
  if (isRefused(record)) return record;
  if (!screen || !told) return refuse({ code: "no-such-game" });
  const rules = ifPlayedBy(record, installed?.default);
  return isRefused(rules) ? rules : { told, rules, record, screen: screen.default as GameScreen };
}

function Showing({ told, screen, rules, record }: Reel): JSX.Element {
  const { personWith } = useClub();
  const heading = useArrival();
  const { best, name, figure } = told;
  const holder = personWith(best.personId);
  const [replay, playback] = useMemo(() => {
    const end = endOf(rules, record);
    const seats = end.seats.map((it, at) => (at === best.seat ? { ...it, face: holder.face } : it));
    return [new Replay(rules, record), new Playback(choreographyOf(screen), { ...end, seats })];
  }, [record]);
  const { view, seats } = playback.shown.value;
  const { options } = record;
  return (
    <main class="match">
      <header class="club-reel">
        <ClubLink to="records" class="button round" aria-label={words.records.back}>
          <Icon name="close" />
        </ClubLink>
        <h1 tabIndex={-1} ref={heading}>
          {name} <span class="winner">{figure}</span> <bdi class="hint">{holder.name}</bdi>
        </h1>
      </header>
      <ReplayPlay {...{ playback, screen, options, replay, ReplayControls }} stretch={best} />
      <div class="side">
        <screen.Panel view={view as never} options={options} seats={seats} mine={[]} />
        <GameLog screen={screen} playback={playback} />
      </div>
    </main>
  );
}

/** As its room showed the match once it was over. */
function endOf(rules: AnyGame, record: MatchRecord): MatchView {
  const replay = new Replay(rules, record);
  replay.seek(replay.length);
  const { view, events } = replay.match;
  const idle = { isDue: false, decision: 0, secondsLeft: 0, ping: 0, hasAssist: false };
  return {
    game: record.game,
    mode: modeOf(record) ?? "",
    status: record.status,
    next: "",
    isPaused: false,
    pausedBy: "",
    resumeIn: 0,
    watchers: 0,
    step: 0,
    exhibits: [],
    view,
    events: [...events.slots],
    eventCount: events.count,
    seats: record.seats.map(({ name, badge, isBot }) => {
      const presence = isBot ? "bot" : "here";
      return { ...idle, name, badge, presence, memberId: 0, place: 0, hasWon: false, face: "" };
    }),
  };
}
