import "./bill.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { paymentsIn, type PaymentLine } from "../../../../shared/party/working.ts";
import { tellBill } from "../../../../shared/text/bill.ts";
import { text } from "../../../text.ts";
import { AskButton } from "../../../parts/ask.tsx";
import { CopyButton } from "../../../parts/copy-button.tsx";
import { useVisit } from "../../party/visit.ts";
import { Shares } from "./shares.tsx";
import { Tick } from "./tick.tsx";
import { words } from "./words.ts";

export function Bill(): JSX.Element {
  const { party, localWith } = useVisit();
  const [showsShares, setShowsShares] = useState(false);
  const { isClosed, paid } = party.bill;
  const host = localWith(party.hostId);
  const payments = paymentsIn(party);
  const unpriced = party.snacks.filter(({ isUnpriced }) => isUnpriced).length;
  return (
    <section class="card bill">
      <header>
        <h2 class="grow">{words.heading}</h2>
        {paid.length > 0 && <p class="tag">{words.paidCount(paid.length, payments.length)}</p>}
      </header>
      <ul class="lines" aria-label={words.heading}>
        {payments.map((payment) => (
          <Payment key={payment.key} payment={payment} />
        ))}
      </ul>
      {party.payments.length === 0 && <p class="hint">{words.even}</p>}
      {unpriced > 0 && <p class="hint">{words.unpriced(unpriced)}</p>}
      <details onToggle={(event) => setShowsShares(event.currentTarget.open)}>
        <summary>{words.eachShare}</summary>
        {showsShares && <Shares />}
      </details>
      <div class="row even">
        <CopyButton label={words.copy} content={tellBill(text, words, party)} />
        {host && (
          <AskButton ask={() => host.ask("close-bill", { on: !isClosed })}>
            {isClosed ? words.reopen : words.close}
          </AskButton>
        )}
      </div>
    </section>
  );
}

function Payment({ payment }: { payment: PaymentLine }): JSX.Element {
  const { party, localWith } = useVisit();
  const { from, to, fromId = 0, toId = 0, pennies, paidId, hasPayerLeft, hasPayeeLeft } = payment;
  const amount = text.format.money(pennies, party.currency);
  const gone = [hasPayerLeft ? from : [], hasPayeeLeft ? to : []].flat();
  return (
    <li class={paidId ? "paid" : undefined}>
      <span class="grow">
        {words.pays(from, to)}{" "}
        {gone.length > 0 && <small class="hint">{words.haveLeft(gone)} </small>}
      </span>
      <span>{amount}</span>
      <Tick
        payment={payment}
        local={localWith(fromId) ?? localWith(toId) ?? localWith(party.hostId)}
        label={`${words.paid}: ${words.pays(from, to)} ${amount}`}
      />
    </li>
  );
}
