/** The script time of each frame of a page, out of Chromium's own trace. */
import assert from "node:assert/strict";

export const CATEGORIES = ["devtools.timeline", "v8.execute"];

const SCRIPT = new Set([
  "FireAnimationFrame",
  "FunctionCall",
  "RunMicrotasks",
  "EvaluateScript",
  "v8.evaluateModule",
]);
const LAYOUT = new Set(["UpdateLayoutTree", "Layout"]);
const FRAME_US = 1_000_000 / 60;

export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In µs, as are the two below. */
  ts: number;
  dur?: number;
  /** The thread's CPU time, which leaves out waiting, for a core or for the GPU process. */
  tdur?: number;
  args?: { data?: { message?: string } };
}

/** In ms. */
export interface FrameTimes {
  /** The frame's own callbacks, and the promises that they settle. */
  Frame: number;
  /** Those and all other script since the frame before, such as patches, timers and the pages. */
  AllScript: number;
  /** The same, less the browser's own work on style and layout, which script brings forward by measuring. */
  BareScript: number;
}

/**
 * Of the page that called `console.timeStamp(stamp)`, from then on. A frame ends when it is painted,
 * or after a frame's time in which nothing ran. One with no script is left out, so that a page
 * that mostly rests is judged by the frames in which it does not.
 */
export function frameTimes(events: readonly TraceEvent[], stamp: string): FrameTimes[] {
  const start = events.find(({ args }) => args?.data?.message === stamp);
  assert.ok(start, `The trace has no ${stamp}`);
  const inOrder = events
    .filter(({ pid, tid }) => pid === start.pid && tid === start.tid)
    .toSorted((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));
  const frames: FrameTimes[] = [];
  let frame: FrameTimes | undefined;
  let [countedTo, laidOutTo] = [start.ts, start.ts];
  for (const { name, ts, dur = 0, tdur = 0 } of inOrder) {
    // Whatever starts inside a counted event is part of its time already.
    if (ts < countedTo) {
      if (frame && LAYOUT.has(name) && ts >= laidOutTo) {
        laidOutTo = ts + dur;
        frame.BareScript -= tdur / 1000;
      }
      continue;
    }
    // Not `PrePaint`, which also comes before a frame's resize observers are called.
    if (name === "Layerize" || ts - countedTo > FRAME_US) frame = undefined;
    if (!SCRIPT.has(name)) continue;
    if (!frame) frames.push((frame = { Frame: 0, AllScript: 0, BareScript: 0 }));
    countedTo = ts + dur;
    frame.AllScript += tdur / 1000;
    frame.BareScript += tdur / 1000;
    if (name === "FireAnimationFrame") frame.Frame += tdur / 1000;
  }
  assert.ok(
    frames.some(({ AllScript }) => AllScript > 0),
    "The trace has no frames with thread times",
  );
  return frames;
}
