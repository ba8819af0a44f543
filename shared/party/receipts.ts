/** A request whose reply was lost is sent again with the same `requestId`, and must add nothing more. */
import * as z from "zod/mini";
import type { Party } from "./party.ts";

const Marked = z.object({ requestId: z.string().check(z.minLength(1), z.maxLength(64)) });

export function receiptKeyOf(memberId: number, sent: unknown): string | undefined {
  const { data } = Marked.safeParse(sent);
  return data && `${memberId} ${data.requestId}`;
}

export function hasReceipt(party: Party, key: string | undefined): boolean {
  return party.receipts.some((receipt) => receipt.key === key);
}

/** A receipt lasts as long as what it is for, so what has been taken back can be added again. */
export function updateReceipts(before: Party, after: Party, key: string | undefined): void {
  const [old, present] = [idsIn(before), idsIn(after)];
  after.receipts = after.receipts.filter(({ id }) => present.has(id));
  if (key === undefined) return;
  for (const id of present) if (!old.has(id)) after.receipts.push({ key, id });
}

function idsIn({ snacks, wishes = [], tableTops, members }: Party): Set<number | string> {
  return new Set([...snacks, ...wishes, ...tableTops, ...members].map(({ id }) => id));
}
