import { isolate } from "../format.ts";
import type { PartyView } from "../party/schema.ts";
import { notSharingIn, paymentsIn, sharesIn } from "../party/working.ts";
import type { snacks } from "./en/snacks.ts";
import type { Sentences } from "./languages.ts";

/** The whole bill in plain lines, to paste elsewhere. */
export function tellBill(text: Sentences, words: typeof snacks, party: PartyView): string {
  const { details, lobby, format } = text;
  const money = (pennies: number): string => format.money(pennies, party.currency);
  const payments = paymentsIn(party).map(({ from, to, pennies, paidId }) => {
    return `${words.pays(from, to)} ${money(pennies)}${paidId ? ` (${words.paid})` : ""}`;
  });
  return [
    isolate(party.theme),
    ...party.snacks.map(({ description, provider, pennies, isUnpriced }) => {
      return `${details.snack(description, provider)}: ${isUnpriced ? words.priceToCome : money(pennies)}`;
    }),
    `${lobby.total}: ${money(party.snackPennies)}`,
    "",
    words.eachShare,
    ...sharesIn(party).map(({ memberId, name, payerId, payer, pennies }) => {
      return `${isolate(name)}: ${money(pennies)}${payerId === memberId ? "" : ` (${words.isOn(payer)})`}`;
    }),
    ...notSharingIn(party).map(({ name }) => `${isolate(name)}: ${words.notSharing}`),
    "",
    words.heading,
    ...(payments.length > 0 ? payments : [words.even]),
  ].join("\n");
}
