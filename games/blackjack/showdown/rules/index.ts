import { BOTS_OPTION, defineGame, range } from "#kit/rules";
import { actionShape, type BlackjackAction } from "../../rules/rules.ts";
import { rankByChips } from "../../rules/staking.ts";
import { makeHolding } from "../../rules/table.ts";
import { botAction, safeAction } from "./bot.ts";
import { events, pace, type ShowdownEvent } from "./events.ts";
import { phases } from "./phases.ts";
import { ShowdownSchema, type SecretBet, type ShowdownView } from "./schema.ts";
import type { ShowdownOptions, Table } from "./table.ts";
import { secret, view } from "./view.ts";

export default defineGame<
  ShowdownOptions,
  Table,
  ShowdownView,
  BlackjackAction,
  ShowdownEvent,
  SecretBet
>({
  box: { minAge: 18, minutes: 8, minPlayers: 2, maxPlayers: 12, rating: 82 },
  lengthOption: "rounds",
  optionRanges: {
    rounds: { kind: "count", min: 1, max: 50 },
    hint: { kind: "switch" },
    bots: BOTS_OPTION,
  },
  defaults: { rounds: 12, hint: true, bots: "medium" },
  ViewSchema: ShowdownSchema,
  actionShape,
  setUp: (seats, options) => ({
    options,
    players: range(seats).map(() => ({ ...makeHolding(), secretBet: 0, deck: [] })),
    round: 1,
    dealer: [],
    dealersDeck: [],
    phase: "betting",
    phasesEnded: 0,
  }),
  ...phases,
  view,
  secret,
  result({ phase, players }) {
    const isAnyLeft = players.some(({ chips }) => chips > 0);
    return phase === "over" ? rankByChips(players, isAnyLeft) : undefined;
  },
  botAction,
  safeAction,
  events,
  pace,
});
