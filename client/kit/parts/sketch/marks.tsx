import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Stroke } from "../../../../shared/kit/works.ts";
import { colourOf, widthOf } from "../../../inks.ts";
import { shapeOf, type Shape } from "./shape.ts";

/** The ink of some strokes, inside an SVG of the paper's size. */
export function Marks({ strokes }: { strokes: readonly Stroke[] }): JSX.Element {
  return useMemo(() => <g>{runsOf(strokes).flatMap(pathsOf)}</g>, [strokes]);
}

type Run = Shape & Omit<Stroke, "points">;

/** Strokes in a row with one pen share their elements, which a gallery has thousands of. */
function runsOf(strokes: readonly Stroke[]): Run[] {
  const runs: Run[] = [];
  for (const stroke of strokes) {
    const { colour, width } = stroke;
    const { body, tips } = shapeOf(stroke);
    const run = runs.at(-1);
    if (run?.colour === colour && run.width === width) {
      run.body += body;
      run.tips += tips;
    } else runs.push({ colour, width, body, tips });
  }
  return runs;
}

function pathsOf({ colour, width, body, tips }: Run, at: number): JSX.Element[] {
  const ink = colourOf(colour);
  const line = (
    <path key={at} d={body} fill="none" stroke={ink} stroke-width={widthOf(width).size} />
  );
  return tips ? [line, <path key={`${at} tips`} d={tips} fill={ink} />] : [line];
}
