import assert from "node:assert/strict";
import { sum } from "../../../shared/lists.ts";
import { unpaidOf } from "../../../shared/party/bill.ts";
import { peopleOf, type Party } from "../../../shared/party/party.ts";
import { fixedSharesOf, ledgerOf, sharesOf } from "../../../shared/party/shares.ts";

/** Once all is paid, everybody is out of pocket by the shares that are on them, and no more. */
export function assertExactBill(party: Party): void {
  const [shares, fixed] = [sharesOf(party), fixedSharesOf(party)];
  const { paid, closed } = ledgerOf(party);
  const total = sum(party.snacks.map(({ pennies }) => pennies));
  const treat = total - sum(shares.map(({ pennies }) => pennies));
  assert.ok(shares.every(({ pennies }) => Number.isInteger(pennies) && pennies >= 0));

  const isFixed = (id: number) => fixed.some(({ sharer }) => sharer.id === id);
  const sharers = closed ? [] : peopleOf(party).filter((it) => it.sharesSnacks && !isFixed(it.id));
  assert.ok(sharers.length > 0 ? treat === 0 : treat >= 0);
  const rest = total - sum(fixed.map(({ pennies }) => pennies));
  // As if the pennies were dealt round like cards.
  sharers.forEach(({ id }, order) => {
    const dealt = Math.abs(Math.ceil((rest - order) / sharers.length));
    assert.equal(shares.find(({ sharer }) => sharer.id === id)?.pennies, dealt);
  });

  const spent = new Map<number, number>();
  const spend = (id: number, pennies: number) => spent.set(id, (spent.get(id) ?? 0) + pennies);
  for (const { provider, pennies } of party.snacks) spend(provider.id, pennies);
  for (const { payer, pennies } of shares) spend(payer.id, -pennies);
  for (const { from, to, pennies } of paid) {
    spend(from.id, pennies);
    spend(to.id, -pennies);
  }
  for (const { fromId, toId, pennies } of unpaidOf(party)) {
    assert.ok(Number.isInteger(pennies) && pennies > 0 && fromId !== toId);
    spend(fromId, pennies);
    spend(toId, -pennies);
  }
  // Only what nobody shares is left, with those who brought it.
  assert.ok([...spent.values()].every((left) => left >= 0));
  assert.equal(sum([...spent.values()]), treat);
  if (!party.ledger) assert.ok(unpaidOf(party).length < Math.max(1, spent.size));
}
