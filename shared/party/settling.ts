/** What people do to the bill: sharing, paying, leaving it behind and closing it. */
import { refuse, type Refused } from "../refusal.ts";
import { addTransfer, settleBill, unpaidOf } from "./bill.ts";
import {
  findPerson,
  isMember,
  peopleOf,
  takeId,
  type Named,
  type Party,
  type Person,
} from "./party.ts";
import { costOfSnacks, ledgerOf, named, openLedger, sharesOf } from "./shares.ts";

const ADULT_AGE = 18;

/** A payment as the lobby showed it. */
interface Seen {
  from: string;
  to: string;
  pennies: number;
  hasPayerLeft?: boolean;
  hasPayeeLeft?: boolean;
}

export function sharesAtFirst({ age, playsNext }: Pick<Person, "age" | "playsNext">): boolean {
  return playsNext && age >= ADULT_AGE;
}

export function refuseIfClosed(party: Party): Refused | undefined {
  return ledgerOf(party).closed ? refuse({ code: "bill-closed" }) : undefined;
}

export function closeBill(party: Party, isClosed: boolean): undefined {
  openLedger(party).closed = isClosed ? sharesOf(party) : undefined;
}

export function shareSnacks(party: Party, person: Person, on: boolean): undefined {
  if (!on) uncover(party, person);
  person.sharesSnacks = on;
}

/** Nobody but the host can put a share on a third person, or take it off one. */
export function putShare(
  party: Party,
  asker: Person,
  sharer: Person,
  payerId: number,
): Refused | undefined {
  if (!findPerson(party, payerId)) return refuse({ code: "already-gone" });
  const cover = ledgerOf(party).covers.find(({ memberId }) => memberId === sharer.id);
  const isTakenOff = payerId === sharer.id;
  const allowedIds = isTakenOff ? [sharer.id, cover?.payerId] : [payerId];
  if (![party.hostId, ...allowedIds].includes(asker.id)) return refuse({ code: "host-only" });

  uncover(party, sharer);
  if (isTakenOff) return undefined;
  openLedger(party).covers.push({ memberId: sharer.id, payerId, wasSharing: sharer.sharesSnacks });
  sharer.sharesSnacks = true;
  return undefined;
}

/** Their share is their own again, and they share only if they did before. */
function uncover(party: Party, person: Person): void {
  const { ledger } = party;
  if (!ledger) return;
  const cover = ledger.covers.find(({ memberId }) => memberId === person.id);
  if (cover) person.sharesSnacks = cover.wasSharing;
  ledger.covers = ledger.covers.filter((other) => other !== cover);
  ledger.standing = ledger.standing.filter(({ sharer }) => sharer.id !== person.id);
}

/** For someone who will not be there: they have no share, and pay nobody else's. */
export function leaveOutOfBill(party: Party, person: Person): void {
  const covered = ledgerOf(party).covers.filter(({ payerId }) => payerId === person.id);
  for (const other of peopleOf(party))
    if (covered.some(({ memberId }) => memberId === other.id)) uncover(party, other);
  shareSnacks(party, person, false);
}

/** Called as someone leaves. Their share stands, as do those that they had taken on. */
export function fixShares(party: Party, { id }: Person): void {
  const [total, agreed, shares] = [costOfSnacks(party), unpaidOf(party), sharesOf(party)];
  if (total === 0 && !party.ledger) return;
  const ledger = openLedger(party);
  ledger.agreed = agreed;
  const fixedIds = new Set(ledger.standing.map(({ sharer }) => sharer.id));
  for (const share of shares) {
    const isTheirs = share.sharer.id === id || share.payer.id === id;
    if (isTheirs && share.pennies > 0 && !fixedIds.has(share.sharer.id))
      ledger.standing.push({ ...share, total });
  }
  // A share of nothing does not stand, and must not stay on someone who has gone.
  for (const person of peopleOf(party)) {
    const cover = ledger.covers.find(({ memberId }) => memberId === person.id);
    const isTheirs = person.id === id || cover?.payerId === id;
    if (cover && isTheirs && !ledger.standing.some(({ sharer }) => sharer.id === person.id))
      uncover(party, person);
  }
}

/** Called as someone comes back. A share moves again once its sharer and its payer are both here. */
export function unfixShares(party: Party): void {
  const { ledger } = party;
  if (!ledger) return;
  ledger.standing = ledger.standing.filter(
    ({ sharer, payer }) => !isMember(party, sharer.id) || !isMember(party, payer.id),
  );
}

/** The others take over the standing share of someone who should never have had one. */
export function letOff(party: Party, memberId: number): Refused | undefined {
  const ledger = openLedger(party);
  const isThere = ledger.standing.some(({ sharer }) => sharer.id === memberId);
  if (!isThere || isMember(party, memberId)) return refuse({ code: "already-gone" });
  ledger.standing = ledger.standing.filter(({ sharer }) => sharer.id !== memberId);
  const cover = ledger.covers.find((it) => it.memberId === memberId);
  const leaver = party.leavers.find(({ id }) => id === memberId);
  if (cover && leaver) leaver.sharesSnacks = cover.wasSharing;
  ledger.covers = ledger.covers.filter((other) => other !== cover);
  return undefined;
}

export function tickPayment(party: Party, asker: Person, seen: Seen): Refused | undefined {
  const at = settleBill(party).findIndex(
    (it) =>
      it.from === seen.from &&
      it.to === seen.to &&
      it.pennies === seen.pennies &&
      !it.hasPayerLeft === !seen.hasPayerLeft &&
      !it.hasPayeeLeft === !seen.hasPayeeLeft,
  );
  const unpaid = unpaidOf(party);
  const transfer = unpaid[at];
  if (!transfer) return refuse({ code: "bill-changed" });
  const { fromId, toId, pennies } = transfer;
  if (![party.hostId, fromId, toId].includes(asker.id)) return refuse({ code: "host-only" });

  const ledger = openLedger(party);
  const [from, to] = [
    { id: fromId, name: seen.from },
    { id: toId, name: seen.to },
  ];
  ledger.paid.push({ id: takeId(party), from, to, pennies });
  ledger.agreed = unpaid.filter((other) => other !== transfer);
  return undefined;
}

export function untickPayment(party: Party, asker: Person, id: number): Refused | undefined {
  const ledger = openLedger(party);
  const payment = ledger.paid.find((it) => it.id === id);
  if (!payment) return refuse({ code: "already-gone" });
  const { from, to, pennies } = payment;
  if (![party.hostId, from.id, to.id].includes(asker.id)) return refuse({ code: "host-only" });

  const unpaid = unpaidOf(party);
  const isUndoneByRefund = unpaid.some((it) => it.fromId === to.id && it.toId === from.id);
  if (!isUndoneByRefund && from.id !== to.id)
    addTransfer(unpaid, { fromId: from.id, toId: to.id, pennies });
  ledger.agreed = unpaid;
  ledger.paid = ledger.paid.filter((other) => other !== payment);
  return undefined;
}

export function isOnBill(party: Party, id: number): boolean {
  const { standing, paid } = ledgerOf(party);
  return (
    standing.some(({ sharer, payer }) => sharer.id === id || payer.id === id) ||
    paid.some(({ from, to }) => from.id === id || to.id === id)
  );
}

/** All that the bill has under a leaver's id becomes this person's. */
export function inheritBill(party: Party, person: Person, leaverId: number): void {
  const { ledger } = party;
  if (!ledger) return;
  const idOf = (id: number): number => (id === leaverId ? person.id : id);
  const heirOf = (it: Named): Named => (it.id === leaverId ? named(person) : it);
  // They have a share of their own by now.
  ledger.standing = ledger.standing.filter(({ sharer }) => sharer.id !== leaverId);
  ledger.covers = ledger.covers.filter(({ memberId }) => memberId !== leaverId);
  for (const cover of ledger.covers) cover.payerId = idOf(cover.payerId);
  for (const share of [...ledger.standing, ...(ledger.closed ?? [])])
    Object.assign(share, { sharer: heirOf(share.sharer), payer: heirOf(share.payer) });
  for (const it of ledger.paid) Object.assign(it, { from: heirOf(it.from), to: heirOf(it.to) });
  ledger.agreed = ledger.agreed
    .map((it) => ({ ...it, fromId: idOf(it.fromId), toId: idOf(it.toId) }))
    .filter(({ fromId, toId }) => fromId !== toId);
  unfixShares(party);
}
