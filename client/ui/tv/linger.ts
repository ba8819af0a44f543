import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { after } from "../../stoppable.ts";
import { isScreening } from "../match/on-stage.ts";
import { stayFor } from "./stay.ts";

/** By `performance.now()`, while a result is up. */
const resultUpAt = signal<number | undefined>();

/** The id of the match that is running, or whose end the room is still watching. Otherwise empty. */
export function useLinger(runningId: string, hasMovedOn: boolean): string {
  const [lastId, setLastId] = useState("");
  const upAt = resultUpAt.value;
  useEffect(() => {
    if (runningId) return setLastId(runningId);
    const upForMs = upAt === undefined ? undefined : performance.now() - upAt;
    const stay = stayFor({ upForMs, isScreening: isScreening.peek(), hasMovedOn });
    return after(stay, () => setLastId(""));
  }, [runningId, upAt, isScreening.value, hasMovedOn]);
  return runningId || lastId;
}

/** For a result, or what stands in its place. */
export function useResultIsUp(): void {
  useEffect(() => {
    resultUpAt.value = performance.now();
    return () => (resultUpAt.value = undefined);
  }, []);
}
