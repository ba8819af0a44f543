import { defineSentences, formatFor, isolate } from "#kit/rules";
import type { Move, Outcome } from "../rules/events.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import type { ActionKind } from "../rules/table.ts";

const format = formatFor("en-GB");

type ByValue<Rule extends "dealer" | "deal" | "ties"> = Record<HouseRules[Rule], string>;

const houseRules = {
  payout: (wins: number, stake: number) => `Blackjack pays ${wins} to ${stake}.`,
  dealer: {
    "stand-on-17": "The dealer stands on all 17s.",
    "hit-soft-17": "The dealer hits a soft 17.",
  } satisfies ByValue<"dealer">,
  deal: {
    american: "The dealer checks for blackjack first.",
    international: "The dealer's second card comes last.",
  } satisfies ByValue<"deal">,
  ties: {
    push: "A tie returns the bet.",
    dealer: "The dealer wins ties.",
    player: "Players win ties.",
  } satisfies ByValue<"ties">,
  decks: (decks: number) => (decks === 1 ? "One deck." : `${decks} decks.`),
  verbs: { double: "double", split: "split", surrender: "surrender" },
  allowed: (verbs: readonly string[]) => `You may ${format.either(verbs)}.`,
  forbidden: (verbs: readonly string[]) => `You may not ${format.either(verbs)}.`,
  insurance: (isOffered: boolean): string =>
    isOffered ? "Insurance pays 2 to 1." : "No insurance.",
};

const RANKS = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
const SUITS = ["spades", "hearts", "diamonds", "clubs"];

const MOVED: Record<Move, string> = {
  hit: "hits",
  stand: "stands",
  double: "doubles",
  split: "splits",
  surrender: "surrenders",
};

const SETTLED: Record<Outcome, (chips: string) => string> = {
  natural: (chips) => `has blackjack and wins ${chips}!`,
  win: (chips) => `wins ${chips}.`,
  push: () => "ties, and keeps the bet.",
  lose: (chips) => `loses ${chips}.`,
  bust: (chips) => `busts and loses ${chips}.`,
  surrender: (chips) => `gives up ${chips}.`,
};

export default defineSentences({
  title: "Blackjack",
  blurb: "One table, one dealer and the house rules of your choice. The chips are only for play.",
  howToPlay: [
    "Bet, then get closer to 21 than the dealer without going over.",
    "Court cards count 10, and an ace 11 or 1. The most chips wins. Alone, you win by ending ahead.",
  ],
  options: {
    rounds: { label: "Rounds", hint: "From 1 to 50." },
    hint: { label: "Hints" },
    preset: {
      label: "House rules",
      hint: "Sets all the rules below, which you can then change.",
      choices: {
        classic: "Classic",
        friendly: "Friendly",
        vegas: "Vegas",
        downtown: "Downtown",
        european: "European",
      },
    },
    decks: { label: "Decks" },
    dealer: {
      label: "The dealer",
      choices: { "stand-on-17": "Stands on 17", "hit-soft-17": "Hits soft 17" },
    },
    deal: { label: "Deal", choices: { american: "American", international: "International" } },
    ties: {
      label: "Ties",
      choices: { push: "Push", dealer: "Dealer wins", player: "Player wins" },
    },
    payout: { label: "Blackjack pays" },
    double: { label: "Doubling" },
    split: { label: "Splitting" },
    surrender: { label: "Surrendering" },
    insurance: { label: "Insuring" },
  },
  figures: {
    rounds: (count) => ["Rounds", format.number(count)],
    houseEdge: (edge) => ["House edge", format.percent(edge, 3)],
    naturalRate: (rate) => ["Naturals", format.percent(rate, 3)],
  },
  histogram: "Bets won in a round",
  houseRules,
  actions: {
    bet: "Place bet",
    hit: "Hit",
    stand: "Stand",
    double: "Double",
    split: "Split",
    surrender: "Surrender",
    insurance: "Insurance",
    "no-insurance": "No insurance",
  } satisfies Record<ActionKind, string>,
  keys: {
    bet: "b",
    hit: "h",
    stand: "s",
    double: "d",
    split: "p",
    surrender: "u",
    insurance: "i",
    "no-insurance": "n",
    hint: "t",
  } satisfies Record<ActionKind | "hint", string>,
  hint: "Hint",
  advice: (action: string) => `Hint: ${action}`,
  bet: "Bet",
  raise: "Bet more",
  lower: "Bet less",
  betOf: (chips: number) => `Bet ${chips}`,
  broke: "Out of chips. You watch the rest.",

  dealer: "Dealer",
  hand: "Hand",
  chips: "Chips",
  /** On the corners of the cards, from the ace. */
  indices: "A 2 3 4 5 6 7 8 9 10 J Q K".split(" "),
  outcomes: {
    natural: "Blackjack!",
    win: "Win",
    push: "Push",
    lose: "Lose",
    bust: "Bust",
    surrender: "Surrender",
  } satisfies Record<Outcome, string>,
  total: (total: number, soft: boolean) => (soft ? `soft ${total}` : String(total)),
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  standing: (chips: number) => `${format.number(chips)} chips`,
  against: (hands: string, dealer: string) => `${hands} against ${dealer}`,
  chart: "Chips after each round",

  card: (rank: number, suit: number) => `the ${RANKS[rank - 1]} of ${SUITS[suit]}`,
  faceDown: "a card face down",
  newRound: (round: number) => `Round ${round}. Place your bets.`,
  betPlaced: (name: string, chips: number) => `${isolate(name)} bets ${chips}.`,
  shuffled: "The dealer shuffles.",
  dealt: (name: string, card: string, total: number) => `${isolate(name)} gets ${card} (${total}).`,
  dealerDrew: (card: string, total: number) => `The dealer takes ${card} (${total}).`,
  revealed: (card: string, total: number) => `The dealer turns over ${card} (${total}).`,
  peeked: "The dealer checks for blackjack.",
  insured: (name: string, chips: number) =>
    `${isolate(name)} ${chips > 0 ? `takes insurance for ${chips}` : "declines insurance"}.`,
  insurancePaid: (name: string, chips: number) =>
    `${isolate(name)}'s insurance ${chips > 0 ? `pays back ${chips}` : "is lost"}.`,
  moved: (name: string, move: Move) => `${isolate(name)} ${MOVED[move]}.`,
  settled: (name: string, outcome: Outcome, chips: number) =>
    `${isolate(name)} ${SETTLED[outcome](format.number(chips))}`,
  voided: "The cards have run out. Every bet is returned.",
});
