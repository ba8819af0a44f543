import type { Party } from "./party.ts";
import type { PartyView } from "./schema.ts";
import { fixedSharesOf, ledgerOf } from "./shares.ts";
import { lineOf } from "./working.ts";

/** Even shares are left to the reader, or one snack would send a row for everybody to everybody. */
export function viewBill(party: Party): PartyView["bill"] {
  const { closed, covers, paid } = ledgerOf(party);
  return {
    isClosed: closed !== undefined,
    fixedShares: fixedSharesOf(party).map(lineOf),
    covers: covers.map(({ memberId, payerId }) => ({ memberId, payerId })),
    paid: paid.map(({ id, from, to, pennies }) => {
      return { id, fromId: from.id, from: from.name, toId: to.id, to: to.name, pennies };
    }),
  };
}
