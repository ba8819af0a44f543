import { itemAt, strengthOf, type Known, type Random, type Seat, type Strength } from "#kit/rules";
import { BETS } from "../../rules/house-rules.ts";
import type { BlackjackAction } from "../../rules/rules.ts";
import { advise } from "../../rules/strategy.ts";
import { safeMove } from "./playing.ts";
import type { ContenderView, SecretBet, ShowdownView } from "./schema.ts";
import { isLastRound, mostToBet, type ShowdownOptions } from "./table.ts";
import { asTurnOf } from "./view.ts";

const WHIMS = [20, 50, 50, 80, 100, 150];
/** A rival who has just bet this much is expected to go all in on the last round. */
const BOLD_BET = 200;

interface Outlook {
  chips: number;
  rivals: ContenderView[];
  isBehind: boolean;
  isLast: boolean;
  random: Random;
}

/** What each would like to bet, whatever the table allows. */
const WISHES: Record<Strength, (outlook: Outlook) => number> = {
  easy: ({ random }) => random.pick(WHIMS),
  medium({ chips, isBehind, isLast, random }) {
    if (isLast) return chips * random.pick(isBehind ? [0.5, 1, 1] : [0.1, 0.3, 0.5]);
    return random.pick(WHIMS) + (isBehind ? 120 : 0);
  },
  /** Just enough to be first if everybody wins, as they often do against one dealer. */
  hard({ chips, rivals, isBehind, isLast, random }) {
    if (isLast && isBehind) return chips;
    const likelyBet = (rival: ContenderView): number =>
      isLast && rival.lastBet >= BOLD_BET ? rival.chips : rival.lastBet;
    const target = Math.max(...rivals.map((rival) => rival.chips + likelyBet(rival)));
    return target - chips + BETS.step * (1 + random.below(5));
  },
};

export function botAction(
  view: ShowdownView,
  seat: Seat,
  random: Random,
  { options }: Known<ShowdownOptions, SecretBet>,
): BlackjackAction {
  const strength = strengthOf(options.bots, seat);
  if (view.phase !== "betting") {
    // An easy bot never risks a bust, which is the commonest way to play badly.
    return strength === "easy"
      ? safeAction(view, seat)
      : { kind: advise(asTurnOf(view, seat), seat) };
  }
  const { chips } = itemAt(view.players, seat);
  const rivals = view.players.toSpliced(seat, 1);
  const isBehind = rivals.some((rival) => rival.chips > chips);
  const wish = WISHES[strength]({ chips, rivals, isBehind, isLast: isLastRound(view), random });
  const stepped = Math.ceil(wish / BETS.step) * BETS.step;
  return { kind: "bet", amount: Math.max(BETS.min, Math.min(stepped, mostToBet(view, chips))) };
}

export function safeAction({ phase, players }: ShowdownView, seat: Seat): BlackjackAction {
  if (phase === "betting") return { kind: "bet", amount: BETS.min };
  const { hands, activeHand } = itemAt(players, seat);
  return { kind: safeMove(itemAt(hands, activeHand).total) };
}
