import "./sketch.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { PAPER_SIZE, type Stroke } from "../../../shared/kit/works.ts";
import { prefersCalm } from "../stage/motion.ts";
import { colourOf, PAPER } from "./sketch/inks.ts";
import { outlineOf, outlineOfFirst } from "./sketch/outline.ts";
import { planReplay, type Progress } from "./sketch/replay.ts";

interface Props {
  strokes: readonly Stroke[];
  /** For a screen reader. */
  label: string;
  /** Has it drawn again stroke by stroke, within this long, as it comes up. */
  replaySeconds?: number;
}

/** A drawing on its square of paper, as wide as it is given room for. */
export function Sketch({ strokes, label, replaySeconds }: Props): JSX.Element {
  const { whole = strokes.length, share = 0 } = useReplay(strokes, replaySeconds) ?? {};
  const growing = strokes[whole];
  const paths = useMemo(
    () =>
      strokes.map((stroke, at) => (
        <path key={at} d={outlineOf(stroke)} fill={colourOf(stroke.colour)} />
      )),
    [strokes],
  );
  const finished = useMemo(() => <g>{paths.slice(0, whole)}</g>, [paths, whole]);
  return (
    <svg class="sketch" viewBox={`0 0 ${PAPER_SIZE} ${PAPER_SIZE}`} role="img" aria-label={label}>
      <rect width={PAPER_SIZE} height={PAPER_SIZE} fill={PAPER} />
      {finished}
      {growing && <path d={outlineOfFirst(growing, share)} fill={colourOf(growing.colour)} />}
    </svg>
  );
}

/** It starts when there is first something to draw, and not again for a copy of the same strokes. */
function useReplay(strokes: readonly Stroke[], seconds = 0): Progress | undefined {
  const isWanted = seconds > 0 && strokes.length > 0;
  const replay = useMemo(
    () =>
      isWanted && !prefersCalm()
        ? { progressAt: planReplay(strokes, seconds), since: performance.now() }
        : undefined,
    [isWanted],
  );
  const [, tick] = useState(0);
  const progress = replay?.progressAt((performance.now() - replay.since) / 1000);
  useLayoutEffect(() => {
    if (!progress) return undefined;
    const frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  });
  return progress;
}
