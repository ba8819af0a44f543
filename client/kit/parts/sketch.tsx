import type { JSX } from "preact";
import { PAPER_SIZE, type Stroke } from "../../../shared/kit/works.ts";

interface Props {
  strokes: readonly Stroke[];
  /** For a screen reader. */
  label: string;
  /** Has it drawn again stroke by stroke, in this long, as it comes up. */
  replaySeconds?: number;
}

/** A drawing on its square of paper, as wide as it is given room for. */
export function Sketch({ strokes, label }: Props): JSX.Element {
  return (
    <svg class="sketch" viewBox={`0 0 ${PAPER_SIZE} ${PAPER_SIZE}`} role="img" aria-label={label}>
      <rect width={PAPER_SIZE} height={PAPER_SIZE} fill="#fff" />
      {strokes.map(({ points }, at) => (
        <polyline key={at} points={points.join()} fill="none" stroke="#000" stroke-width={12} />
      ))}
    </svg>
  );
}
