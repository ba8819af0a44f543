import "./result.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { range } from "../../../shared/lists.ts";
import type { MatchStatus } from "../../../shared/match/record.ts";
import { badgeLook } from "../../badges.ts";
import type { Finisher } from "../../games/contract.ts";
import { CUES, playSound } from "../../stage/sound.ts";
import { text } from "../../text.ts";
import { Badge } from "../parts/badge.tsx";
import { useArrival } from "../parts/focus.ts";

const STEPS = 3;
const CONFETTI = 70;

interface Props {
  status: MatchStatus;
  finishers: readonly Finisher[];
  summary?: ComponentChildren;
  footnote?: ComponentChildren;
  children: ComponentChildren;
}

export function Result({ status, finishers, summary, footnote, children }: Props): JSX.Element {
  const heading = useArrival();
  const isFinished = status === "finished";
  const winners = finishers.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  useEffect(() => {
    if (winners.length > 0) playSound(CUES.win);
  }, []);

  return (
    <section class="result" aria-label={text.match.result}>
      {winners.length > 0 && <Confetti />}
      <h2 tabIndex={-1} ref={heading}>
        {isFinished ? text.lobby.winners(winners) : text.match.abandoned}
      </h2>
      {isFinished ? <Podium finishers={finishers} /> : <p>{text.match.noWinner}</p>}
      {isFinished && summary && <div class="summary">{summary}</div>}
      {footnote}
      <div class="row">{children}</div>
    </section>
  );
}

function Podium({ finishers }: Pick<Props, "finishers">): JSX.Element {
  const ranked = finishers.toSorted((one, other) => one.place - other.place);
  const lines = ranked.map(({ place, badge, name, standing }) => (
    <li key={name} data-place={place}>
      <b class="place">{text.match.place(place)}</b>
      <Badge badge={badge} />
      <bdi>{name}</bdi>
      <small>{standing}</small>
    </li>
  ));
  return (
    <>
      <ol class="podium">{lines.slice(0, STEPS)}</ol>
      {lines.length > STEPS && <ol class="also-ran">{lines.slice(STEPS)}</ol>}
    </>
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
