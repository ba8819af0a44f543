/** The bill as a reader of the party's state works it out. */
import { evenShare, sum } from "../lists.ts";
import type { MemberView, PartyView } from "./schema.ts";
import type { Share } from "./shares.ts";

export type ShareLine = PartyView["bill"]["fixedShares"][number];

export interface PaymentLine {
  /** The same before and after it is ticked. */
  key: string;
  from: string;
  to: string;
  pennies: number;
  /** Missing for someone who has left. */
  fromId?: number;
  toId?: number;
  hasPayerLeft?: boolean;
  hasPayeeLeft?: boolean;
  /** Set once it is ticked. */
  paidId?: number;
}

export function sharesIn({ bill, members, snackPennies }: PartyView): ShareLine[] {
  const even = bill.isClosed ? [] : evenShares(snackPennies, members, bill);
  return [...even.map(lineOf), ...bill.fixedShares];
}

/** Those who share, and have no fixed share, split what is left. The server reckons by this too. */
export function evenShares(
  cost: number,
  people: readonly Pick<MemberView, "id" | "name" | "sharesSnacks">[],
  { fixedShares, covers }: Pick<PartyView["bill"], "fixedShares" | "covers">,
): Share[] {
  const fixedIds = new Set(fixedShares.map(({ memberId }) => memberId));
  const sharers = people.filter((it) => it.sharesSnacks && !fixedIds.has(it.id));
  const rest = cost - sum(fixedShares.map(({ pennies }) => pennies));
  return sharers.map((sharer, order) => {
    const cover = covers.find(({ memberId }) => memberId === sharer.id);
    const payer = (cover && people.find(({ id }) => id === cover.payerId)) ?? sharer;
    return {
      sharer: { id: sharer.id, name: sharer.name },
      payer: { id: payer.id, name: payer.name },
      pennies: evenShare(rest, sharers.length, order),
    };
  });
}

export function lineOf({ sharer, payer, pennies }: Share): ShareLine {
  return { memberId: sharer.id, name: sharer.name, payerId: payer.id, payer: payer.name, pennies };
}

export function notSharingIn(party: PartyView): MemberView[] {
  const sharerIds = new Set(sharesIn(party).map(({ memberId }) => memberId));
  return party.members.filter(({ id, isBot }) => !isBot && !sharerIds.has(id));
}

/** Paid or not, in an order that a tick does not change. */
export function paymentsIn({ payments, bill, members }: PartyView): PaymentLine[] {
  const ids = new Map(members.map(({ id, name }) => [name, id]));
  const paid = bill.paid.map(({ id, from, fromId, to, toId, pennies }) => {
    const [hasPayerLeft, hasPayeeLeft] = [ids.get(from) !== fromId, ids.get(to) !== toId];
    return { from, to, pennies, hasPayerLeft, hasPayeeLeft, paidId: id };
  });
  const counts = new Map<string, number>();
  return [...paid, ...payments]
    .map((payment) => {
      const pair = `${payment.from}\n${payment.to}`;
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
      return {
        ...payment,
        key: `${pair}\n${counts.get(pair)}`,
        fromId: payment.hasPayerLeft ? undefined : ids.get(payment.from),
        toId: payment.hasPayeeLeft ? undefined : ids.get(payment.to),
      };
    })
    .toSorted((one, other) => one.from.localeCompare(other.from) || one.to.localeCompare(other.to));
}
