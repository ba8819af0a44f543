import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { makeNote } from "../../storage.ts";
import { useVisit } from "./visit.ts";

/** How far each of a party's lists had grown when this tab last showed it. */
const note = makeNote<Record<string, number>>("tab", "read", {});
const read = signal(note.read());

/** How many of `count` things came after the list was last open. */
export function useUnread(name: string, count: number, isOpen: boolean): number {
  const list = `${useVisit().me.membership.partyId} ${name}`;
  const seen = read.value[list] ?? 0;
  useEffect(() => {
    if (seen === count || (seen < count && !isOpen)) return;
    read.value = { ...read.value, [list]: count };
    note.write(read.value);
  });
  return isOpen ? 0 : Math.max(0, count - seen);
}
