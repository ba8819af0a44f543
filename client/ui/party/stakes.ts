/** What would be lost, for the questions that name it. */
import { sum } from "../../../shared/lists.ts";
import type { MemberView, PartyView } from "../../../shared/party/schema.ts";
import { text } from "../../text.ts";
import type { Question } from "../../parts/confirm.tsx";
import { isKnockOutOn } from "./bracket.tsx";
import { nameOf } from "./visit.ts";

/** A sentence for each thing that goes with these people. */
export function stakesOf(party: PartyView, leavers: readonly MemberView[]): string[] {
  const { stakes } = text.questions;
  const money = (pennies: number): string => text.format.money(pennies, party.currency);
  const isUnderWay = party.sitting?.status === "playing";
  return leavers
    .flatMap(({ id, name, isPlaying }) => {
      const credit = creditOf(party, name);
      const debts = party.payments.filter((it) => it.from === name && !it.hasPayerLeft);
      return [
        id === party.hostId && isAnybodyLeft(party, leavers) && stakes.host(name),
        credit < 0 && stakes.owes(name, money(-credit)),
        credit < 0 && stakes.stands(debts.map(({ to }) => to)),
        credit > 0 && stakes.isOwed(name, money(credit)),
        isUnderWay && isPlaying && stakes.seat(name),
        isInKnockOut(party, id) && stakes.knockOut(name),
      ];
    })
    .filter((stake) => stake !== false);
}

export function isAnybodyLeft({ members }: PartyView, leavers: readonly MemberView[]): boolean {
  return members.some((member) => !member.isBot && !leavers.includes(member));
}

/** Only for someone who can still win the knock-out. */
export function dropOutQuestion(party: PartyView, memberId: number): Question | undefined {
  if (!isInKnockOut(party, memberId)) return undefined;
  const { dropOut, stakes } = text.questions;
  const name = nameOf(party, memberId);
  return { title: dropOut.title(name), warning: stakes.knockOut(name), yes: dropOut.yes };
}

function isInKnockOut(party: PartyView, id: number): boolean {
  const latest = party.bracket.findLast(({ entrants }) =>
    entrants.some((it) => it.memberId === id),
  );
  return isKnockOutOn(party) && !!latest && (!latest.isDecided || latest.winnerId === id);
}

/** A debt is negative. */
function creditOf({ payments }: PartyView, name: string): number {
  return sum(
    payments.map(({ from, to, pennies, hasPayerLeft, hasPayeeLeft }) => {
      if (from === name && !hasPayerLeft) return -pennies;
      return to === name && !hasPayeeLeft ? pennies : 0;
    }),
  );
}
