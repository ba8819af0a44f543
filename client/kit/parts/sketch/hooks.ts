import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Stroke } from "../../../../shared/kit/works.ts";
import { prefersCalm } from "../../stage/motion.ts";
import { planReplay, type Progress } from "./replay.ts";

/** No more drawings are begun in a frame once they have taken this long. */
const FRAME_ALLOWANCE_MS = 3;

let firstBegunAt: number | undefined;

/** Whether a drawing's turn has come. A gallery fills over some frames, and does not freeze a TV. */
export function useTurnToAppear(): boolean {
  const hasCome = useRef(false);
  if (firstBegunAt === undefined && !hasCome.current) {
    firstBegunAt = performance.now();
    requestAnimationFrame(() => (firstBegunAt = undefined));
  }
  hasCome.current ||= performance.now() - (firstBegunAt ?? 0) < FRAME_ALLOWANCE_MS;
  useNextFrame(!hasCome.current);
  return hasCome.current;
}

/** It starts when there is first something to draw, and not again for a copy of the same strokes. */
export function useReplay(strokes: readonly Stroke[], seconds = 0): Progress | undefined {
  const isWanted = seconds > 0 && strokes.length > 0;
  const replay = useMemo(
    () =>
      isWanted && !prefersCalm()
        ? { progressAt: planReplay(strokes, seconds), since: performance.now() }
        : undefined,
    [isWanted],
  );
  const progress = replay?.progressAt((performance.now() - replay.since) / 1000);
  useNextFrame(progress !== undefined);
  return progress;
}

function useNextFrame(isWanted: boolean): void {
  const [, countFrame] = useState(0);
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    // Not the frame's time: two frames can have the same, and an equal state renders nothing.
    const frame = requestAnimationFrame(() => countFrame((count) => count + 1));
    return () => cancelAnimationFrame(frame);
  });
}
