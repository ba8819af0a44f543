import { sum } from "../lists.ts";
import type { Named, Party } from "./party.ts";
import { ledgerOf, sharesOf, type Transfer } from "./shares.ts";

export interface Payment {
  from: string;
  to: string;
  pennies: number;
  hasPayeeLeft?: true;
  hasPayerLeft?: true;
}

/** What someone is owed. A debt is negative. */
interface Balance extends Named {
  pennies: number;
}

type Balances = ReadonlyMap<number, Balance>;

/** The payments that are not ticked as paid, by the ids of members and leavers. */
export function unpaidOf(party: Party): Transfer[] {
  return settle(party, balancesOf(party));
}

/** The same by name, in the same order. */
export function settleBill(party: Party): Payment[] {
  const balances = balancesOf(party);
  const hereIds = new Set(party.members.map(({ id }) => id));
  return settle(party, balances).map(({ fromId, toId, pennies }) => ({
    from: balances.get(fromId)?.name ?? "",
    to: balances.get(toId)?.name ?? "",
    pennies,
    ...(!hereIds.has(toId) && { hasPayeeLeft: true }),
    ...(!hereIds.has(fromId) && { hasPayerLeft: true }),
  }));
}

/** Adds to the payment between the same two, if there is one. */
export function addTransfer(transfers: Transfer[], { fromId, toId, pennies }: Transfer): void {
  const same = transfers.find((it) => it.fromId === fromId && it.toId === toId);
  if (same) same.pennies += pennies;
  else transfers.push({ fromId, toId, pennies });
}

/**
 * Who pays whom. Each payment settles at least one person, and one that settles two is preferred.
 * The very fewest payments would take a search through every subset of the party.
 */
function settle(party: Party, balances: Balances): Transfer[] {
  const { agreed } = ledgerOf(party);
  if (isSettledBy(agreed, balances)) return agreed.map((transfer) => ({ ...transfer }));

  const transfers: Transfer[] = [];
  const pay = (debtor: Balance, creditor: Balance, most: number): void => {
    const pennies = Math.min(-debtor.pennies, most);
    if (pennies <= 0) return;
    debtor.pennies += pennies;
    creditor.pennies -= pennies;
    addTransfer(transfers, { fromId: debtor.id, toId: creditor.id, pennies });
  };
  // Those who have gone cannot be told to pay someone else.
  const hereIds = new Set(party.members.map(({ id }) => id));
  for (const { fromId, toId, pennies } of agreed) {
    const [debtor, creditor] = [balances.get(fromId), balances.get(toId)];
    if (debtor && creditor && !hereIds.has(fromId)) pay(debtor, creditor, pennies);
  }
  const all = [...balances.values()];
  for (let pair = nextPair(all); pair; pair = nextPair(all)) pay(...pair, pair[1].pennies);
  return transfers;
}

function isSettledBy(transfers: readonly Transfer[], balances: Balances): boolean {
  const left = new Map([...balances].map(([id, { pennies }]) => [id, pennies]));
  for (const { fromId, toId, pennies } of transfers) {
    left.set(fromId, (left.get(fromId) ?? NaN) + pennies);
    left.set(toId, (left.get(toId) ?? NaN) - pennies);
  }
  return [...left.values()].every((pennies) => pennies === 0);
}

/** Someone who has gone home is still owed for what they brought. */
function balancesOf(party: Party): Balances {
  const balances = new Map<number, Balance>();
  const credit = ({ id, name }: Named, pennies: number): void => {
    const balance = balances.get(id) ?? { id, name, pennies: 0 };
    balances.set(id, { ...balance, pennies: balance.pennies + pennies });
  };
  const shares = sharesOf(party);
  for (const { payer, pennies } of shares) credit(payer, -pennies);
  // What nobody shares is the treat of whoever brought it, the latest first.
  let shared = sum(shares.map(({ pennies }) => pennies));
  for (const { provider, pennies } of party.snacks) {
    credit(provider, Math.min(pennies, shared));
    shared -= Math.min(pennies, shared);
  }
  for (const { from, to, pennies } of ledgerOf(party).paid) {
    credit(from, pennies);
    credit(to, -pennies);
  }
  return balances;
}

function nextPair(balances: readonly Balance[]): [debtor: Balance, creditor: Balance] | undefined {
  const debtors = balances.filter(({ pennies }) => pennies < 0).toSorted(largestFirst);
  const creditors = balances.filter(({ pennies }) => pennies > 0).toSorted(largestFirst);
  for (const debtor of debtors) {
    const match = creditors.find(({ pennies }) => pennies === -debtor.pennies);
    if (match) return [debtor, match];
  }
  const [[debtor], [creditor]] = [debtors, creditors];
  return debtor && creditor && [debtor, creditor];
}

function largestFirst(one: Balance, other: Balance): number {
  return Math.abs(other.pennies) - Math.abs(one.pennies);
}
