import "./result.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../../shared/lists.ts";
import type { MatchStatus } from "../../../shared/match/record.ts";
import { badgeLook } from "../../badges.ts";
import type { Finisher } from "../../kit/contract.ts";
import { Face } from "../../kit/parts/face.tsx";
import { prefersCalm } from "../../kit/stage/motion.ts";
import { CUES, playSound } from "../../kit/stage/sound.ts";
import { after } from "../../stoppable.ts";
import { text } from "../../text.ts";
import { useArrival } from "../../parts/focus.ts";
import { watchLayout } from "../../parts/relayout.ts";
import { cueOf, hasSuspense, podiumOf } from "./placings.ts";

/** From last place to first, as `--reveal` in result.css. */
const REVEAL_MS = 2800;
const ONE_COLUMN = 5;
const CONFETTI = 70;
const STICKY_SHARE = 0.4;

export interface ResultProps {
  status: MatchStatus;
  finishers: readonly Finisher[];
  /** Nobody won because nobody was ahead. */
  isDraw?: boolean;
  /** A line under the heading. */
  remark?: ComponentChildren;
  /** For under the podium. */
  honours?: ComponentChildren;
  summary?: ComponentChildren;
  /** For under the heading, where nobody can miss it. */
  alarm?: ComponentChildren;
  /** For under the buttons, out of the way. */
  footnote?: ComponentChildren;
  children: ComponentChildren;
}

export function Result(props: ResultProps): JSX.Element {
  const { status, finishers, isDraw, remark, honours, summary, alarm, footnote, children } = props;
  const heading = useArrival();
  const isFinished = status === "finished";
  const { winners, onPodium, alsoRans, isCrowded } = podiumOf(finishers);
  const verdict = isDraw ? text.modes.draw : text.lobby.winners(winners);
  useFanfare(finishers);
  const line = (finisher: Finisher): JSX.Element => (
    <Placing key={finisher.name} finisher={finisher} among={finishers}>
      <bdi>{finisher.name}</bdi>
    </Placing>
  );

  return (
    <section
      class={summary ? "result detailed" : "result"}
      aria-label={text.match.result}
      data-revealing={hasSuspense(finishers)}
    >
      {winners.length > 0 && <Confetti />}
      <h2 class={isCrowded ? "long" : undefined} tabIndex={-1} ref={heading}>
        {isFinished ? verdict : text.match.abandoned}
      </h2>
      {alarm}
      {remark}
      {!isFinished && <p>{text.match.noWinner}</p>}
      {isFinished && onPodium.length > 0 && (
        <ol class={isCrowded ? "top-step" : "podium"} data-narrows>
          {onPodium.map(line)}
        </ol>
      )}
      {isFinished && (
        <div class="summary">
          {summary}
          {alsoRans.length > 0 && (
            <ol class={alsoRans.length > ONE_COLUMN ? "also-ran many" : "also-ran"}>
              {alsoRans.map(line)}
            </ol>
          )}
        </div>
      )}
      {honours}
      <Afterwards>{children}</Afterwards>
      {footnote}
    </section>
  );
}

/** It sounds as the winner is shown. */
export function useFanfare(finishers: readonly Finisher[]): void {
  useEffect(() => {
    if (!finishers.some(({ hasWon }) => hasWon)) return undefined;
    const wait = hasSuspense(finishers) && !prefersCalm() ? REVEAL_MS : 0;
    return after(wait, () => playSound(CUES.win));
  }, []);
}

/** It stays in sight while the rest scrolls, unless it would then hide too much of that. */
function Afterwards({ children }: Pick<ResultProps, "children">): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const decide = (): void => {
      const row = ref.current;
      const room = (row?.parentElement?.clientHeight ?? 0) * STICKY_SHARE;
      row?.toggleAttribute("data-sticks", row.offsetHeight <= room);
    };
    decide();
    return watchLayout(decide);
  }, []);
  return (
    <div class="row" ref={ref}>
      {children}
    </div>
  );
}

/** One finisher, whose name is the child. Winners cheer, and whoever came last sulks. */
export function Placing(props: {
  finisher: Finisher;
  among: readonly Finisher[];
  children: ComponentChildren;
}): JSX.Element {
  const { place, badge, face, presence, hasWon, standing } = props.finisher;
  const places = props.among.map((it) => it.place);
  const mood = hasWon ? "cheering" : place === Math.max(...places) ? "sulking" : "ready";
  return (
    <li data-place={place} style={{ "--cue-share": cueOf(place, places) }}>
      {props.among.some((it) => it.hasWon) && <b class="place">{text.match.place(place)}</b>}
      <Face badge={badge} face={face} mood={mood} presence={presence === "bot" ? "bot" : "here"} />
      {props.children}
      <small>{standing}</small>
    </li>
  );
}

export function Confetti(): JSX.Element {
  // Steps of the golden ratio scatter evenly, and stay put from one render to the next.
  const scatter = (step: number): number => (step * 0.618_034) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI).map((piece) => (
        <i
          key={piece}
          style={{
            "--across": scatter(piece),
            "--chance": scatter(piece * piece),
            background: badgeLook(piece).colour,
          }}
        />
      ))}
    </div>
  );
}
