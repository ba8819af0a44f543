import type { Claim } from "../kit/awards.ts";
import type { Result } from "../kit/contract.ts";
import { itemAt } from "../lists.ts";
import type { SeatRecord } from "./record.ts";

export const MOST_AWARDS = 4;

export interface Award extends Claim {
  kind: string;
}

/**
 * The awards that are given, in the order that they are shown: people before bots, and from the
 * last place up. Each gets their strongest claim and no other. Nothing passes to a runner-up.
 */
export function spreadAwards(
  claims: Record<string, Claim | undefined>,
  { places, entrants }: Result,
  seats: readonly Pick<SeatRecord, "isBot">[],
): Award[] {
  const botLast = ({ who }: Claim): number => Number(!entrants && itemAt(seats, who).isBot);
  const placeOf = ({ who }: Claim): number => places[who] ?? 0;
  return Object.entries(claims)
    .flatMap(([kind, claim]) => (claim && placeOf(claim) > 0 ? [{ kind, ...claim }] : []))
    .toSorted(
      (one, other) =>
        botLast(one) - botLast(other) ||
        placeOf(other) - placeOf(one) ||
        other.strength - one.strength,
    )
    .filter(({ who }, at, all) => all.findIndex((award) => award.who === who) === at)
    .slice(0, MOST_AWARDS);
}
