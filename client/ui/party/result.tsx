import "./result.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../../shared/lists.ts";
import type { MatchStatus } from "../../../shared/match/record.ts";
import { badgeLook } from "../../badges.ts";
import type { Finisher } from "../../kit/contract.ts";
import { CUES, playSound } from "../../kit/stage/sound.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";
import { useArrival } from "../../parts/focus.ts";
import { watchLayout } from "../../parts/relayout.ts";

const STEPS = 3;
const ONE_COLUMN = 5;
const CONFETTI = 70;
const STICKY_SHARE = 0.4;

interface Props {
  status: MatchStatus;
  finishers: readonly Finisher[];
  /** Nobody won because nobody was ahead. */
  isDraw?: boolean;
  /** A line under the heading. */
  remark?: ComponentChildren;
  /** For under the podium. */
  honours?: ComponentChildren;
  summary?: ComponentChildren;
  footnote?: ComponentChildren;
  children: ComponentChildren;
}

export function Result(props: Props): JSX.Element {
  const { status, finishers, isDraw, remark, honours, summary, footnote, children } = props;
  const heading = useArrival();
  const isFinished = status === "finished";
  const winners = finishers.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  const ranked = finishers.toSorted((one, other) => one.place - other.place);
  // With no winner there is no podium, and nobody is first.
  const steps = winners.length > 0 ? countOnPodium(ranked) : 0;
  const isCrowded = steps > STEPS;
  const lines = ranked.map((finisher) => lineOf(finisher, steps > 0));
  const verdict = isDraw ? text.modes.draw : text.lobby.winners(winners);
  useEffect(() => {
    if (winners.length > 0) playSound(CUES.win);
  }, []);

  return (
    <section class={summary ? "result detailed" : "result"} aria-label={text.match.result}>
      {winners.length > 0 && <Confetti />}
      <h2 class={isCrowded ? "long" : undefined} tabIndex={-1} ref={heading}>
        {isFinished ? verdict : text.match.abandoned}
      </h2>
      {remark}
      {!isFinished && <p>{text.match.noWinner}</p>}
      {isFinished && steps > 0 && (
        <ol class={isCrowded ? "top-step" : "podium"} data-narrows>
          {lines.slice(0, steps)}
        </ol>
      )}
      {honours}
      {isFinished && (
        <div class="summary">
          {summary}
          {lines.length > steps && <AlsoRan lines={lines.slice(steps)} />}
        </div>
      )}
      {footnote}
      <Afterwards>{children}</Afterwards>
    </section>
  );
}

function AlsoRan({ lines }: { lines: JSX.Element[] }): JSX.Element {
  return (
    <ol
      class={lines.length > ONE_COLUMN ? "also-ran many" : "also-ran"}
      style={{ "--rows": Math.ceil(lines.length / 2) }}
    >
      {lines}
    </ol>
  );
}

/** Equals stand there together or not at all, and those who came first always do. */
function countOnPodium(ranked: readonly Finisher[]): number {
  const placeWithout = ranked[STEPS]?.place ?? Infinity;
  return ranked.filter(({ place }) => place < placeWithout || place === ranked[0]?.place).length;
}

/** It stays in sight while the rest scrolls, unless it would then hide too much of that. */
function Afterwards({ children }: Pick<Props, "children">): JSX.Element {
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

function lineOf({ place, badge, face, name, standing }: Finisher, isPlaced: boolean): JSX.Element {
  return (
    <li key={name} data-place={place}>
      {isPlaced && <b class="place">{text.match.place(place)}</b>}
      <Badge badge={badge} face={face} />
      <bdi>{name}</bdi>
      <small>{standing}</small>
    </li>
  );
}

function Confetti(): JSX.Element {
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
