import type { JSX } from "preact";
import { sum } from "../../../../shared/lists.ts";
import { paymentsIn, sharesIn } from "../../../../shared/party/working.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { text } from "../../../text.ts";
import { useVisit } from "../../party/visit.ts";
import { Tick } from "./tick.tsx";
import { words } from "./words.ts";

const DEBTORS_NAMED = 3;

/** What each person at this screen owes, or is owed. */
export function Summary(): JSX.Element {
  const { party, locals } = useVisit();
  return (
    <section class="card my-bill" aria-label={words.yourPart}>
      {locals.map((local) => (
        <Part key={local.memberId} local={local} />
      ))}
      {party.bill.isClosed && <p class="tag">{words.isClosed}</p>}
    </section>
  );
}

function Part({ local }: { local: LocalMember }): JSX.Element {
  const { party, locals } = useVisit();
  const { memberId } = local;
  const money = (pennies: number): string => text.format.money(pennies, party.currency);
  const payments = paymentsIn(party);
  const debts = payments.filter(({ fromId }) => fromId === memberId);
  const credits = payments.filter(({ toId, paidId }) => toId === memberId && !paidId);
  const credit = penniesIn(credits) - penniesIn(debts.filter(({ paidId }) => !paidId));
  const shares = sharesIn(party).filter(({ payerId }) => payerId === memberId);
  const coveredBy = sharesIn(party).find(
    (it) => it.memberId === memberId && it.payerId !== memberId,
  );
  const { name } = local.membership;
  const brought = penniesIn(
    party.snacks.filter((it) => it.keeperId === memberId && it.provider === name),
  );
  const working = [
    shares.length > 0 && words.yourShares(shares.length, money(penniesIn(shares))),
    coveredBy && words.yourShareIsOn(coveredBy.payer),
    shares.length === 0 && !coveredBy && words.youDoNotShare,
    brought > 0 && words.youBrought(money(brought)),
  ];
  const debtors = credits.map(({ from }) => from);
  return (
    <div>
      {locals.length > 1 && <bdi class="tag">{name}</bdi>}
      <p class={credit < 0 ? "verdict-sum owes" : "verdict-sum"}>
        {credit === 0 ? words.square : credit < 0 ? words.youOwe : words.youAreOwed}{" "}
        {credit !== 0 && <b>{money(Math.abs(credit))}</b>}
      </p>
      {credits.length > 0 && (
        <p>{words.owedBy(debtors.slice(0, DEBTORS_NAMED), debtors.length - DEBTORS_NAMED)}</p>
      )}
      <p class="hint">{working.filter(Boolean).join(" ")}</p>
      {debts.map((payment) => (
        <label key={payment.key} class={payment.paidId ? "row debt paid" : "row debt"}>
          <span class="grow">{words.toPayee(money(payment.pennies), payment.to)}</span>
          <span class="hint">{payment.paidId ? words.paid : words.isItPaid}</span>
          <Tick payment={payment} local={local} />
        </label>
      ))}
    </div>
  );
}

function penniesIn(items: readonly { pennies: number }[]): number {
  return sum(items.map(({ pennies }) => pennies));
}
