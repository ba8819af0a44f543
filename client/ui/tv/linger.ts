import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { isScreening } from "../match/on-show.ts";
import { stayFor } from "./stay.ts";

/** By `performance.now()`, while a result is up. */
export const resultUpAt = signal<number | undefined>();

/** The id of the match that is running, or whose end the room is still watching. Otherwise empty. */
export function useLinger(runningId: string, hasMovedOn: boolean): string {
  const [lastId, setLastId] = useState("");
  const upAt = resultUpAt.value;
  useEffect(() => {
    if (runningId) return setLastId(runningId);
    const upForMs = upAt === undefined ? undefined : performance.now() - upAt;
    const stay = stayFor({ upForMs, isScreening: isScreening.peek(), hasMovedOn });
    const timer = setTimeout(() => setLastId(""), stay);
    return () => clearTimeout(timer);
  }, [runningId, upAt, isScreening.value, hasMovedOn]);
  return runningId || lastId;
}
