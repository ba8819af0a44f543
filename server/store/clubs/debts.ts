/** What its parties' bills have left unpaid. */
import type { ClubUpdate } from "../../../shared/club/update.ts";
import type { Debt } from "../../../shared/club/view.ts";
import type { Currency } from "../../../shared/typed/currencies.ts";
import type { Club } from "./club.ts";
import type { Guests } from "./guests.ts";
import type { StoredPerson } from "./people.ts";

/** What was ticked off in the club stays so, whatever the party's bill says afterwards. */
export async function writeDebts(
  club: Club,
  guests: Guests,
  { partyId, currency, debts = [] }: ClubUpdate,
): Promise<void> {
  const place = { club_id: club.id, party_id: partyId };
  const sums = new Map<string, { from_id: number; to_id: number; pennies: number }>();
  for (const { fromId, toId, pennies } of debts) {
    const [from_id, to_id] = [guests.personIdOf(fromId), guests.personIdOf(toId)];
    if (from_id === undefined || to_id === undefined) continue;
    const key = `${from_id} ${to_id}`;
    sums.set(key, { from_id, to_id, pennies: pennies + (sums.get(key)?.pennies ?? 0) });
  }
  const { db } = club;
  await db
    .deleteFrom("club_debts")
    .where((it) => it.and({ ...place, settled: 0 }))
    .execute();
  await db
    .updateTable("club_debts")
    .set({ pennies: 0 })
    .where((it) => it.and(place))
    .execute();
  if (sums.size === 0) return;
  await db
    .insertInto("club_debts")
    .values(Array.from(sums.values(), (sum) => ({ ...place, ...sum, currency, settled: 0 })))
    .onConflict((conflict) =>
      conflict
        .columns(["club_id", "party_id", "from_id", "to_id"])
        .doUpdateSet((it) => ({ pennies: it.ref("excluded.pennies"), currency })),
    )
    .execute();
}

/** Tonight's party has its own bill, so its id leaves that out. The largest come first. */
export async function readDebts(club: Club, tonightId = ""): Promise<Debt[]> {
  const rows = await club.db
    .selectFrom("club_debts")
    .select(["from_id", "to_id", "currency"])
    .select((it) => it.fn.sum(it("pennies", "-", it.ref("settled"))).as("unpaid"))
    .where("club_id", "=", club.id)
    .where("party_id", "!=", tonightId)
    .whereRef("pennies", ">", "settled")
    .groupBy(["from_id", "to_id", "currency"])
    .execute();
  const pairs = new Map<string, Debt>();
  for (const { from_id, to_id, currency, unpaid } of rows) {
    const [fromId, toId] = [from_id, to_id].map((id) => club.people.find(id)?.id);
    if (fromId === undefined || toId === undefined || fromId === toId) continue;
    const key = `${Math.min(fromId, toId)} ${Math.max(fromId, toId)} ${currency}`;
    const debt = pairs.get(key) ?? { fromId, toId, currency, pennies: 0 };
    debt.pennies += Number(unpaid) * (debt.fromId === fromId ? 1 : -1);
    pairs.set(key, debt);
  }
  return [...pairs.values()]
    .filter(({ pennies }) => pennies !== 0)
    .map((it) =>
      it.pennies > 0 ? it : { ...it, fromId: it.toId, toId: it.fromId, pennies: -it.pennies },
    )
    .toSorted((one, other) => other.pennies - one.pennies || one.fromId - other.fromId);
}

export async function settleDebts(
  club: Club,
  pair: readonly StoredPerson[],
  currency: Currency,
  tonightId = "",
): Promise<undefined> {
  const ids = pair.flatMap((person) => club.people.idsOf(person));
  await club.db
    .updateTable("club_debts")
    .set((it) => ({ settled: it.ref("pennies") }))
    .where((it) => it.and({ club_id: club.id, currency }))
    .where("party_id", "!=", tonightId)
    .where("from_id", "in", ids)
    .where("to_id", "in", ids)
    .whereRef("pennies", ">", "settled")
    .execute();
}
