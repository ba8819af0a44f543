import "./bill.css";
import type { JSX } from "preact";
import { text } from "../../text.ts";
import { useVisit } from "../party/visit.ts";

export function Bill(): JSX.Element | null {
  const { party } = useVisit();
  const { bill } = text;
  if (party.snackPennies === 0) return null;
  return (
    <div class="bill">
      <h3>{bill.heading}</h3>
      <ul aria-label={bill.heading}>
        {party.payments.map(({ from, to, pennies, hasPayeeLeft }, row) => (
          <li key={row} class="row">
            <span class="grow">
              {bill.pays(from, to)}{" "}
              {hasPayeeLeft && <span class="hint">{text.lobby.hasLeft} </span>}
            </span>
            <span>{text.format.money(pennies, party.currency)}</span>
          </li>
        ))}
      </ul>
      {party.payments.length === 0 && <p class="hint">{bill.even}</p>}
    </div>
  );
}
