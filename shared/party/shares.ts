/** Who bears how much of what the snacks cost. */
import { sum } from "../lists.ts";
import { peopleOf, type Named, type Party } from "./party.ts";
import { evenShares, lineOf } from "./working.ts";

export interface Share {
  sharer: Named;
  /** The sharer, unless someone else has taken it on. */
  payer: Named;
  readonly pennies: number;
}

export interface Transfer {
  fromId: number;
  toId: number;
  pennies: number;
}

/** What the bill cannot work out from the snacks and the people. */
export interface BillLedger {
  /** The shares that were fixed by someone's leaving, each with what the snacks cost then. */
  standing: (Share & { readonly total: number })[];
  /** Whose share is on whom, and whether they would share otherwise. */
  covers: { memberId: number; payerId: number; readonly wasSharing: boolean }[];
  paid: { readonly id: number; from: Named; to: Named; readonly pennies: number }[];
  /** What was left to pay at the latest tick or leaving, so that neither changes who pays whom. */
  agreed: Transfer[];
  /** Every share, once the host has closed the bill. */
  closed?: Share[];
}

export function ledgerOf(party: Party): BillLedger {
  return party.ledger ?? { standing: [], covers: [], paid: [], agreed: [] };
}

/** The ledger, to write in. */
export function openLedger(party: Party): BillLedger {
  return (party.ledger ??= ledgerOf(party));
}

export function costOfSnacks(party: Party): number {
  return sum(party.snacks.map((snack) => snack.pennies));
}

/** They come to the cost of the snacks, unless nobody is there to share what does not stand. */
export function sharesOf(party: Party): Share[] {
  const { closed, covers } = ledgerOf(party);
  if (closed) return closed;
  const fixed = fixedSharesOf(party);
  const bill = { fixedShares: fixed.map(lineOf), covers };
  return [...evenShares(costOfSnacks(party), peopleOf(party), bill), ...fixed];
}

/** A standing share never grows. It shrinks in step if the snacks come to less than they did. */
export function fixedSharesOf(party: Party): Share[] {
  const { closed, standing } = ledgerOf(party);
  if (closed) return closed;
  const cost = costOfSnacks(party);
  let rest = cost;
  return standing.map(({ sharer, payer, pennies: agreed, total }) => {
    const pennies = Math.min(rest, cost < total ? Math.floor((agreed * cost) / total) : agreed);
    rest -= pennies;
    return { sharer, payer, pennies };
  });
}

export function named({ id, name }: Named): Named {
  return { id, name };
}
