import { isRefused, itemAt, Histogram, type Random, type Simulation } from "#kit/rules";
import { BLACKJACK } from "./cards.ts";
import type { BlackjackEvent } from "./events.ts";
import { BETS, STARTING_CHIPS } from "./house-rules.ts";
import type { BlackjackOptions } from "./options.ts";
import { apply, setUp, type BlackjackAction } from "./rules.ts";
import { bestAction } from "./strategy.ts";
import { legalActions, upCount, type Player, type Table } from "./table.ts";

const FLAT_BET: BlackjackAction = { kind: "bet", amount: BETS.min };
/** A round's events open with the bet, a card each for the player and the dealer, and then this. */
const SECOND_CARD = 3;

/** One seat, flat bets, endless chips and one continuous shoe. */
export const simulation: Simulation<BlackjackOptions> = {
  unit: "rounds",
  defaultCount: 1_000_000,
  players: { min: 1, max: 1 },

  run({ count, options, random, onProgress }) {
    const table = setUp(1, { ...options, rounds: Infinity }, random);
    const player = itemAt(table.players, 0);
    const outcomes = new Histogram();
    let won = 0;
    let naturals = 0;

    for (let round = 1; round <= count; round++) {
      player.chips = STARTING_CHIPS;
      player.history = [STARTING_CHIPS];
      const card = act(table, FLAT_BET, random)[SECOND_CARD];
      if (card?.kind === "card" && card.total === BLACKJACK) naturals++;
      while (table.phase !== "betting") act(table, decide(table, player), random);
      won += player.chips - STARTING_CHIPS;
      outcomes.add((player.chips - STARTING_CHIPS) / BETS.min);
      onProgress(round);
    }

    return {
      figures: { rounds: count, houseEdge: -won / BETS.min / count, naturalRate: naturals / count },
      histogram: outcomes.bars,
    };
  },
};

/** What the bot would do. It reads the table, to spare making a view for every decision. */
function decide(table: Table, player: Player): BlackjackAction {
  const legal = legalActions(table, player, 0);
  const { cards } = itemAt(player.hands, table.phase === "playing" ? table.hand : 0);
  return { kind: bestAction(table.options, cards, upCount(table), legal) };
}

function act(table: Table, action: BlackjackAction, random: Random): BlackjackEvent[] {
  const events = apply(table, 0, action, random);
  if (isRefused(events)) throw new Error(`The strategy was refused: ${events.refusal.code}`);
  return events;
}
