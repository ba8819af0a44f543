import "./match.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameSentences } from "../../../shared/kit/sentences.ts";
import { idInMode } from "../../../shared/match/modes.ts";
import type { PublicRecord } from "../../../shared/match/record.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import { isRefused, refuse, type Refused } from "../../../shared/refusal.ts";
import { catalog } from "../../catalog.ts";
import type { GameScreen } from "../../kit/contract.ts";
import type { LocalMember } from "../../net/local-member.ts";
import { fetchRecord } from "../../net/records.ts";
import { isPassing } from "../../net/retry.ts";
import { loadCode } from "../../net/scripts.ts";
import { MatchConnection } from "../../net/match-connection.ts";
import { noteCommitment } from "../../net/witness.ts";
import { insistOnSound } from "../../kit/stage/sound.ts";
import { GameWords } from "../../parts/ask.tsx";
import { FaultBoundary } from "../../parts/fault-boundary.tsx";
import { text } from "../../text.ts";
import { useLoaded, useOpened } from "../../parts/hooks.ts";
import { LinkBanner, LinkNotice } from "../../parts/link-status.tsx";
import { Notice, RefusalNotice } from "../../parts/notice.tsx";
import { Demo } from "./demo/demo.tsx";
import { Match, type Surroundings } from "./match.tsx";
import { useSteady } from "./steady.ts";

interface MatchPageProps {
  matchId: string;
  /** The people at this screen. Someone who came by a watch link is none of them. */
  locals: readonly LocalMember[];
  surroundings: Surroundings;
  /** After a reset, or when the party starts a match to which its watch links may lead. */
  onNext?: (nextId: string) => void;
}

/** Connects to a match and fetches its game, and shows it once both are there. */
export function MatchPage(props: MatchPageProps): JSX.Element {
  const { matchId, locals, surroundings } = props;
  const tokens = locals.map(({ membership }) => membership.token).join();
  const connection = useOpened(() => new MatchConnection(matchId, locals), [matchId, tokens]);
  return (
    <>
      <FaultBoundary instead={null}>
        <Demo connection={connection} isTv={surroundings.role === "tv"} />
      </FaultBoundary>
      <Connected {...props} connection={connection} />
    </>
  );
}

function Connected(props: MatchPageProps & { connection: MatchConnection }): JSX.Element {
  const { matchId, locals, surroundings, onNext, connection } = props;
  const { link } = connection;
  const useField = <Name extends keyof MatchView>(name: Name): MatchView[Name] | undefined =>
    useSteady(() => link.state.value?.[name], [link]);
  const [classicId, mode] = [useField("game"), useField("mode")];
  const [status, next] = [useField("status"), useField("next")];
  const gameId = classicId && idInMode(classicId, mode);
  const game = useLoaded(() => (gameId ? loadGame(gameId, matchId) : undefined), [gameId]);
  // Someone who comes to a match that is already over has come for its replay.
  const wasPlaying = useRef(false);
  wasPlaying.current ||= status === "playing";
  const isMovingOn = wasPlaying.current && !!next;
  useEffect(() => {
    if (isMovingOn && next) onNext?.(next);
  }, [isMovingOn]);
  useEffect(insistOnSound, []);

  const first = link.state.peek();
  const waysOut = surroundings.waysOut ?? surroundings.afterwards;
  if (!first || link.hasStopped) {
    return (
      <LinkNotice link={link} onTakeBack={() => link.open()}>
        {waysOut}
      </LinkNotice>
    );
  }
  if (!game || isMovingOn) return <Notice isWaiting title={text.match.loading} />;
  if (isRefused(game)) return <RefusalNotice refusal={game.refusal}>{waysOut}</RefusalNotice>;
  const spoilt = <RefusalNotice refusal={{ code: "game-fault" }}>{waysOut}</RefusalNotice>;
  if (game.screen.isSpoilt?.value) return spoilt;
  return (
    <GameWords.Provider value={game.words}>
      <FaultBoundary instead={spoilt}>
        <Match
          matchId={matchId}
          connection={connection}
          first={first}
          {...game}
          surroundings={surroundings}
        />
      </FaultBoundary>
      {locals.every((local) => local.link.status.value === "live") && <LinkBanner link={link} />}
    </GameWords.Provider>
  );
}

async function loadGame(
  gameId: string,
  matchId: string,
): Promise<{ screen: GameScreen; words: GameSentences; options: unknown } | Refused> {
  const game = catalog.get(gameId);
  if (!game) return refuse({ code: "no-such-game" });
  const [code, record] = await Promise.all([
    loadCode(() => Promise.all([game.loadScreen(), game.loadWords()])),
    fetchRecord<PublicRecord>(matchId),
  ]);
  if (isRefused(code)) return isPassing(code.refusal) ? code : refuse({ code: "game-fault" });
  if (isRefused(record)) return record;
  if (record.status === "playing") noteCommitment(matchId, record.commitment);
  const [screen, words] = code;
  return { screen: screen.default as GameScreen, words, options: record.options };
}
