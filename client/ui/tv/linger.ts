import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { isScreening } from "../match/on-show.ts";

/** Counted from when the result comes up, which may be many moves after the server's end. */
const RESULT_MS = 20_000;
/** After a best moment that outlasts that. */
const CURTAIN_MS = 3000;
/** For a match that never gets as far as its result, such as one whose game will not load. */
const LONGEST_MS = 90_000;

export const isResultUp = signal(false);

/** The id of the match that is running, or whose end the room is still watching. Otherwise empty. */
export function useLinger(runningId: string): string {
  const [lastId, setLastId] = useState("");
  const isUp = isResultUp.value;
  const isHeld = !isUp || isScreening.value;
  const upAt = useRef(0);
  useEffect(() => void (upAt.current = performance.now()), [isUp]);
  useEffect(() => {
    if (runningId) return setLastId(runningId);
    const left = Math.max(CURTAIN_MS, upAt.current + RESULT_MS - performance.now());
    const timer = setTimeout(() => setLastId(""), isHeld ? LONGEST_MS : left);
    return () => clearTimeout(timer);
  }, [runningId, isHeld]);
  return runningId || lastId;
}
