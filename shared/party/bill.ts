import { isMember, peopleOf, type Party } from "./party.ts";
import { costOfSnacks } from "./snacks.ts";

export interface Payment {
  from: string;
  to: string;
  pennies: number;
  hasPayeeLeft?: true;
}

/** What someone is owed. A debt is negative. */
interface Balance {
  id: number;
  name: string;
  pennies: number;
}

/**
 * Who pays whom. Each payment settles at least one person, and one that settles two is preferred.
 * The very fewest payments would take a search through every subset of the party.
 */
export function settleBill(party: Party): Payment[] {
  const balances = balancesOf(party);
  const payments: Payment[] = [];
  for (let pair = nextPair(balances); pair; pair = nextPair(balances)) {
    const [debtor, creditor] = pair;
    const pennies = Math.min(-debtor.pennies, creditor.pennies);
    debtor.pennies += pennies;
    creditor.pennies -= pennies;
    const payment = { from: debtor.name, to: creditor.name, pennies };
    payments.push(isMember(party, creditor.id) ? payment : { ...payment, hasPayeeLeft: true });
  }
  return payments;
}

/** Someone who has gone home is still owed for what they brought. */
function balancesOf(party: Party): Balance[] {
  const sharers = peopleOf(party).filter((person) => person.sharesSnacks);
  if (sharers.length === 0) return [];
  const total = costOfSnacks(party);
  const [share, spare] = [Math.floor(total / sharers.length), total % sharers.length];

  const balances = new Map<number, Balance>();
  const credit = ({ id, name }: Omit<Balance, "pennies">, pennies: number): void => {
    const balance = balances.get(id) ?? { id, name, pennies: 0 };
    balances.set(id, { ...balance, pennies: balance.pennies + pennies });
  };
  sharers.forEach((sharer, order) => credit(sharer, -share - (order < spare ? 1 : 0)));
  for (const { provider, pennies } of party.snacks) credit(provider, pennies);
  return [...balances.values()];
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
