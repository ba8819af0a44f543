import type { Claim } from "../kit/awards.ts";
import type { Result } from "../kit/contract.ts";
import { itemAt } from "../lists.ts";
import type { SeatRecord } from "./record.ts";

export const MOST_AWARDS = 4;

export interface Award extends Claim {
  kind: string;
}

/** Every claim of somebody who was ranked. What all of them did equally is nobody's. */
export function awardsOnOffer(claims: Record<string, Claim[]>, { places }: Result): Award[] {
  const ranked = places.filter((place) => place > 0).length;
  return Object.entries(claims).flatMap(([kind, all]) => {
    const own = all.filter(({ who }) => (places[who] ?? 0) > 0);
    const isEverybodys = own.length === ranked && own.every((it) => it.isShared && it.place === 1);
    return isEverybodys ? [] : own.map((claim) => ({ kind, ...claim }));
  });
}

/**
 * The awards that are given, in the order that they are shown: people before bots, and from the
 * last place up. Nobody gets two, and none is given twice. A shared lead fills what room the sole
 * leaders leave, and nothing passes to a runner-up.
 */
export function spreadAwards(
  claims: Record<string, Claim[]>,
  result: Result,
  seats: readonly Pick<SeatRecord, "isBot">[],
): Award[] {
  const botLast = ({ who }: Claim): number => Number(!result.entrants && itemAt(seats, who).isBot);
  const placeOf = ({ who }: Claim): number => itemAt(result.places, who);
  const byNeed = (one: Claim, other: Claim): number =>
    botLast(one) - botLast(other) || placeOf(other) - placeOf(one);
  const leads = awardsOnOffer(claims, result)
    .filter(({ place }) => place === 1)
    .toSorted(
      (one, other) =>
        botLast(one) - botLast(other) ||
        Number(one.isShared) - Number(other.isShared) ||
        byNeed(one, other) ||
        other.strength - one.strength,
    );
  const given: Award[] = [];
  for (const lead of leads) {
    if (!given.some(({ who, kind }) => who === lead.who || kind === lead.kind)) given.push(lead);
  }
  return given.slice(0, MOST_AWARDS).toSorted(byNeed);
}
