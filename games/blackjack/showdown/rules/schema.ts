/** The classic view's fields, with room for bets that have no cap, and an active hand for each seat. */
import { schema, t } from "#kit/rules";
import { OptionsSchema, type BlackjackView, type PlayerView } from "../../rules/schema.ts";

const Hand = schema(
  {
    cards: t.array("uint8"),
    total: t.uint8(),
    soft: t.boolean(),
    bet: t.uint32(),
    outcome: t.string(),
  },
  "ShowdownHand",
);

const Player = schema(
  {
    chips: t.uint32(),
    lastBet: t.uint32(),
    insurance: t.uint8(),
    hands: t.array(Hand),
    legal: t.array("string"),
    history: t.array("uint32"),
    activeHand: t.uint8(),
  },
  "ShowdownPlayer",
);

export const ShowdownSchema = schema(
  {
    options: t.ref(OptionsSchema),
    round: t.uint8(),
    phase: t.string(),
    dealer: t.ref(Hand),
    players: t.array(Player),
    activeSeat: t.int8(),
    activeHand: t.uint8(),
  },
  "Showdown",
);

export interface ContenderView extends PlayerView {
  /** The hand that `legal` is about. */
  activeHand: number;
}

export interface ShowdownView extends BlackjackView {
  players: ContenderView[];
}

/** While bets are placed. It is 0 until this seat's is. */
export interface SecretBet {
  bet: number;
}
