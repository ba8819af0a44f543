import "./sketch.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PAPER_SIZE, type Stroke } from "../../../shared/kit/works.ts";
import { useReplay, useTurnToAppear } from "./sketch/hooks.ts";
import { PAPER } from "../../inks.ts";
import { Marks } from "./sketch/marks.tsx";

interface Props {
  strokes: readonly Stroke[];
  /** For a screen reader. */
  label: string;
  /** Has it drawn again stroke by stroke, within this long, as it comes up. */
  replaySeconds?: number;
  backdrop?: JSX.Element;
}

/** A drawing on its square of paper, as wide as it is given room for. */
export function Sketch({ strokes, label, replaySeconds, backdrop }: Props): JSX.Element {
  const hasAppeared = useTurnToAppear();
  const { whole = strokes.length, growing } = useReplay(strokes, replaySeconds) ?? {};
  const finished = useMemo(() => strokes.slice(0, whole), [strokes, whole]);
  return (
    <svg class="sketch" viewBox={`0 0 ${PAPER_SIZE} ${PAPER_SIZE}`} role="img" aria-label={label}>
      <rect width={PAPER_SIZE} height={PAPER_SIZE} fill={PAPER} />
      {backdrop}
      {hasAppeared && <Marks strokes={finished} />}
      {hasAppeared && growing && <Marks strokes={[growing]} />}
    </svg>
  );
}
