/** Basic strategy for four to eight decks. Under other house rules it is an approximation. */
import { itemAt, type Seat } from "#kit/rules";
import { ACE, scoreOf, valueOf, type Card, type Score } from "./cards.ts";
import type { Move } from "./events.ts";
import { DEALER_DRAWS, DEALS, type HouseRules } from "./house-rules.ts";
import type { BlackjackView } from "./schema.ts";
import type { ActionKind } from "./table.ts";

/** The dealer's card counts from 2 to 11. */
const UP_ACE = 11;

interface Spot {
  up: number;
  hitsSoft17: boolean;
  /** The dealer may yet turn out to have a natural, which would take a raised bet too. */
  risksNatural: boolean;
  doublesAfterSplit: boolean;
}

type Advice = Move | "no-insurance";

/** The best of the seat's legal actions, other than a bet. */
export function advise(view: BlackjackView, seat: Seat): Advice {
  const { hands, legal } = itemAt(view.players, seat);
  return bestAction(view.options, itemAt(hands, view.activeHand).cards, view.dealer.total, legal);
}

export function bestAction(
  options: HouseRules,
  cards: readonly Card[],
  up: number,
  legal: readonly ActionKind[],
): Advice {
  if (legal.includes("no-insurance")) return "no-insurance";
  const hand = scoreOf(cards);
  const spot: Spot = {
    up,
    hitsSoft17: DEALER_DRAWS[options.dealer]({ total: 17, soft: true }),
    risksNatural: up >= 10 && !DEALS[options.deal].hasHoleCard,
    doublesAfterSplit: options.double,
  };
  const pair = legal.includes("split") ? valueOf(itemAt(cards, 0)) : 0;
  const wouldSplit = splits(pair, spot);
  if (legal.includes("surrender") && surrenders(hand, wouldSplit, spot)) return "surrender";
  if (wouldSplit) return "split";
  if (legal.includes("double") && doubles(hand, spot)) return "double";
  return stands(hand, spot) ? "stand" : "hit";
}

function surrenders({ total, soft }: Score, wouldSplit: boolean, spot: Spot): boolean {
  const { up, hitsSoft17 } = spot;
  if (soft) return false;
  if (hitsSoft17 && up === UP_ACE) return total >= 15 && total <= 17;
  return !wouldSplit && ((total === 16 && up >= 9) || (total === 15 && up === 10));
}

function splits(pair: number, { up, risksNatural, doublesAfterSplit }: Spot): boolean {
  switch (pair) {
    case ACE:
      return !(risksNatural && up === UP_ACE);
    case 9:
      return up <= 9 && up !== 7;
    case 8:
      return !risksNatural;
    case 7:
      return up <= 7;
    case 6:
      return up <= 6 && (doublesAfterSplit || up >= 3);
    case 4:
      return doublesAfterSplit && (up === 5 || up === 6);
    case 3:
    case 2:
      return up <= 7 && (doublesAfterSplit || up >= 4);
    default:
      return false;
  }
}

function doubles({ total, soft }: Score, { up, hitsSoft17, risksNatural }: Spot): boolean {
  if (!soft) {
    if (total === 11) return !risksNatural && (up <= 10 || hitsSoft17);
    return total === 10 ? up <= 9 : total === 9 && up >= 3 && up <= 6;
  }
  if (up > 6 || total === 12 || total > 19) return false;
  if (total === 19) return hitsSoft17 && up === 6;
  if (total === 18 && hitsSoft17) return true;
  return up >= (total >= 17 ? 3 : total >= 15 ? 4 : 5);
}

function stands({ total, soft }: Score, { up }: Spot): boolean {
  if (soft) return total >= 19 || (total === 18 && up <= 8);
  if (total === 12) return up >= 4 && up <= 6;
  return total >= 17 || (total >= 13 && up <= 6);
}
