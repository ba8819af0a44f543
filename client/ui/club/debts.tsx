import "./debts.css";
import type { JSX } from "preact";
import type { Debt } from "../../../shared/club/view.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { text } from "../../text.ts";
import { useClub, useReading } from "./club.ts";
import { words } from "./words.ts";

export function Debts(): JSX.Element | null {
  const { club, looks, isOrganiser, act, personWith } = useClub();
  const debts = useReading<Debt[]>("/debts", looks);
  if (!debts || isRefused(debts) || debts.length === 0) return null;
  const isOwn = ({ fromId, toId }: Debt): boolean => [fromId, toId].includes(club.personId);
  return (
    <section class="card">
      <h2>{words.debts.heading}</h2>
      <ul class="lines debts" aria-label={words.debts.heading}>
        {[...debts.filter(isOwn), ...debts.filter((it) => !isOwn(it))].map((debt) => {
          const { fromId, toId, pennies, currency } = debt;
          const amount = text.format.money(pennies, currency);
          const line = words.debts.owes(personWith(fromId).name, personWith(toId).name, amount);
          return (
            <li key={[fromId, toId, currency].join()}>
              <span class="grow">{line}</span>
              {(isOrganiser || isOwn(debt)) && (
                <ConfirmButton
                  label={words.debts.tick(line)}
                  question={words.debts.question(line)}
                  ask={() => act("settle-debt", { fromId, toId, currency })}
                >
                  {words.debts.paid}
                </ConfirmButton>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
