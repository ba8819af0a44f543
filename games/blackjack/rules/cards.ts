/** 0 to 51: the ace to the king of spades, then of hearts, diamonds and clubs. */
export type Card = number;

export const DECK_SIZE = 52;
/** Stands in views and events for a card that lies face down. */
export const FACE_DOWN: Card = 52;
export const ACE = 1;
export const BLACKJACK = 21;

const RANKS = 13;

const VALUES = Uint8Array.from({ length: DECK_SIZE }, (_, card) => Math.min(10, rankOf(card)));

export interface Score {
  total: number;
  /** An ace in it counts 11. */
  soft: boolean;
}

/** From 1, the ace, to 13, the king. */
export function rankOf(card: Card): number {
  return (card % RANKS) + 1;
}

export function suitOf(card: Card): number {
  return Math.floor(card / RANKS);
}

/** An ace is 1 here, and a card that lies face down is 0. */
export function valueOf(card: Card): number {
  return VALUES[card] ?? 0;
}

export function scoreOf(cards: readonly Card[]): Score {
  let total = 0;
  let hasAce = false;
  for (const card of cards) {
    const value = valueOf(card);
    total += value;
    hasAce ||= value === ACE;
  }
  const soft = hasAce && total + 10 <= BLACKJACK;
  return { total: soft ? total + 10 : total, soft };
}

export function isTwoCard21(cards: readonly Card[]): boolean {
  return cards.length === 2 && scoreOf(cards).total === BLACKJACK;
}
