import { range, type Random } from "#kit/rules";
import { DECK_SIZE, type Card } from "./cards.ts";

/** Every card that is not on the table. */
export interface Shoe {
  /** Dealt from the end. */
  cards: Card[];
  /** From earlier rounds. */
  discards: Card[];
}

export function makeShoe(decks: number, random: Random): Shoe {
  const cards = range(decks * DECK_SIZE).map((number) => number % DECK_SIZE);
  return { cards: random.shuffle(cards), discards: [] };
}

export function discard({ discards }: Shoe, cards: readonly Card[]): void {
  for (const card of cards) discards.push(card);
}

/** Asked between rounds: always for a single deck, and else once three quarters are dealt. */
export function isDueForShuffle({ cards, discards }: Shoe): boolean {
  const size = cards.length + discards.length;
  return size === DECK_SIZE || discards.length * 4 >= size * 3;
}

export function shuffleInDiscards(shoe: Shoe, random: Random): void {
  shoe.cards = random.shuffle(shoe.cards.concat(shoe.discards));
  shoe.discards = [];
}
