import { schema, t, type ToJSON } from "#kit/rules";
import type { Outcome } from "./events.ts";
import type { HouseRules } from "./house-rules.ts";
import type { ActionKind, Phase } from "./table.ts";

export const OptionsSchema = schema(
  {
    rounds: t.uint8(),
    hint: t.boolean(),
    decks: t.uint8(),
    dealer: t.string<HouseRules["dealer"]>(),
    deal: t.string<HouseRules["deal"]>(),
    ties: t.string<HouseRules["ties"]>(),
    payout: t.string<HouseRules["payout"]>(),
    double: t.boolean(),
    split: t.boolean(),
    surrender: t.boolean(),
    insurance: t.boolean(),
  },
  "BlackjackOptions",
);

const Hand = schema(
  {
    cards: t.array("uint8"),
    /** Of the cards that lie face up. */
    total: t.uint8(),
    soft: t.boolean(),
    bet: t.uint16(),
    /** Empty until it is settled. */
    outcome: t.string<Outcome | "">(),
  },
  "Hand",
);

const Player = schema(
  {
    chips: t.uint32(),
    lastBet: t.uint16(),
    insurance: t.uint16(),
    hands: t.array(Hand),
    legal: t.array("string"),
    /** The chips at the start, and after each round. */
    history: t.array("uint32"),
  },
  "BlackjackPlayer",
);

export const BlackjackSchema = schema(
  {
    options: t.ref(OptionsSchema),
    round: t.uint8(),
    phase: t.string<Phase>(),
    dealer: t.ref(Hand),
    /** By seat. */
    players: t.array(Player),
    /** The hand that is being played. The seat is -1 when none is. */
    activeSeat: t.int8(),
    activeHand: t.uint8(),
  },
  "Blackjack",
);

type Declared = ToJSON<InstanceType<typeof BlackjackSchema>>;

export type HandView = Declared["dealer"];
export type PlayerView = Omit<Declared["players"][number], "legal"> & { legal: ActionKind[] };
export type BlackjackView = Omit<Declared, "players"> & { players: PlayerView[] };
