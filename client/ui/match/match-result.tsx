import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MatchView } from "../../../shared/match/schema.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { ROOT } from "../../address.ts";
import type { GameScreen, BoardProps } from "../../kit/contract.ts";
import { loadCode } from "../../net/scripts.ts";
import type { MatchConnection } from "../../net/match-connection.ts";
import { lazyPart } from "../../parts/lazy.tsx";
import { text } from "../../text.ts";
import { useLoaded } from "../../parts/hooks.ts";
import { Result as OwnResult } from "../party/result.tsx";
import type { Ending } from "./ending.ts";
import { Fairness } from "./fairness.tsx";
import type { PlayProps, Role } from "./play.ts";
import { Screening } from "./screening.tsx";

const Honours = lazyPart("optional", async () => (await import("./honours/honours.tsx")).Honours);

interface Props {
  match: MatchView;
  play: PlayProps<GameScreen>;
  hiddenKeys: readonly string[] | undefined;
  panel: BoardProps<never>;
  ending: Ending | Refused | undefined;
  remark: ComponentChildren;
  Result: typeof OwnResult | undefined;
  children: ComponentChildren;
}

/** The podium of a built-in game, with its own summary, its honours and the fairness check. */
export function MatchResult(props: Props): JSX.Element {
  const { match, play, hiddenKeys, panel, ending, remark, children } = props;
  const { Result = OwnResult } = props;
  const { screen } = play;
  const isOnTv = play.role === "tv";
  const finishers =
    screen.finishers?.(panel.view) ??
    match.seats.map((player, seat) => ({
      ...player,
      standing: screen.standing?.(panel.view, seat) ?? "",
    }));
  // The classic games have their own sentence for it.
  const isDraw =
    match.mode !== "" && finishers.every(({ place, hasWon }) => place === 1 && !hasWon);
  const ended = isRefused(ending) ? undefined : ending;
  const honours = ended?.story && ended.replay && (
    <Honours {...{ play, hiddenKeys, finishers, Screening }} ending={ended} replay={ended.replay} />
  );
  const fairness = <Fairness ending={ending} />;
  return (
    <>
      <Result
        status={match.status}
        finishers={finishers}
        isDraw={isDraw}
        honours={!isOnTv && honours}
        summary={screen.Summary && <screen.Summary {...panel} />}
        remark={remark}
        alarm={ended?.hasFailed && fairness}
        footnote={!ended?.hasFailed && fairness}
      >
        {children}
      </Result>
      {isOnTv && honours}
    </>
  );
}

/** To this match's replay, or from a replay on to the match that followed its reset, or is on now. */
export function ReplayLink(props: {
  connection: MatchConnection;
  ending: Props["ending"];
  role: Role | undefined;
}): JSX.Element | null {
  const { connection, ending, role } = props;
  if (role === "tv") return null;
  if (role === "replay") {
    // From the room, since a replay shows only what the record has.
    const next = connection.link.state.value?.next;
    const isOnNow = ending && !isRefused(ending) && ending.record.next === undefined;
    return next ? (
      <a class="button" href={`${ROOT}watch/${next}`}>
        {isOnNow ? text.audience.watchLive : text.replay.next}
      </a>
    ) : null;
  }
  return (
    <a class="button" href={`${ROOT}watch/${connection.matchId}`} target="_blank" rel="noreferrer">
      {text.replay.watch}
    </a>
  );
}

/** Fetched once the match is over, and kept while a replay winds it back. */
export function useEnding(
  gameId: string,
  matchId: string,
  isOver: boolean,
): Ending | Refused | undefined {
  const hasEnded = useRef(false);
  hasEnded.current ||= isOver;
  const load = async (): Promise<Ending | Refused> =>
    (await import("./ending.ts")).loadEnding(gameId, matchId);
  return useLoaded(() => (hasEnded.current ? loadCode(load) : undefined), [hasEnded.current]);
}
