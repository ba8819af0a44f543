/** All that the dealer does, from the first card of a round to the next decision. */
import { itemAt, type Seat } from "#kit/rules";
import { BLACKJACK, FACE_DOWN, isTwoCard21, scoreOf, type Card } from "./cards.ts";
import { DEALER } from "./events.ts";
import { DEALER_DRAWS, DEALS, TIES } from "./house-rules.ts";
import { settleHand, settleInsurance, settleRound, voidRound } from "./settling.ts";
import { shuffleInDiscards } from "./shoe.ts";
import { isBust, isNatural, isPlayed, upCount } from "./table.ts";
import type { Hand, Play, Player, Table } from "./table.ts";

export function dealRound(play: Play): void {
  const { table } = play;
  const { hasHoleCard } = DEALS[table.options.deal];
  // A round starts with a whole deck or more among the shoe and its discards, so these all come.
  dealOneEach(play);
  dealToDealer(play);
  dealOneEach(play);
  table.isHoleHidden = hasHoleCard;
  if (hasHoleCard) dealToDealer(play);

  const isInsurable = table.options.insurance && upCount(table) === 11;
  for (const player of table.players) {
    const [hand] = player.hands;
    player.isOfferedInsurance = isInsurable && hand !== undefined && player.chips >= hand.bet / 2;
  }
  table.phase = "insurance";
  openPlay(play);
}

/** Once nobody has insurance left to consider. */
export function openPlay(play: Play): void {
  const { table, events } = play;
  if (table.players.some((player) => player.isOfferedInsurance)) return;
  if (table.isHoleHidden && couldBeNatural(table)) {
    events.push({ kind: "peek" });
    if (isTwoCard21(table.dealer)) return playDealer(play);
    settleInsurance(play);
  }
  table.phase = "playing";
  table.seat = 0;
  table.hand = 0;
  playOn(play);
}

/** Deals the cards that are owed, and goes from hand to hand until one has a decision to make. */
export function playOn(play: Play, isOwedCard = false): void {
  const { table } = play;
  if (isOwedCard && !dealTo(play, table.seat, table.hand)) return voidRound(play);

  for (; table.seat < table.players.length; table.seat++, table.hand = 0) {
    const player = itemAt(table.players, table.seat);
    for (; table.hand < player.hands.length; table.hand++) {
      const hand = itemAt(player.hands, table.hand);
      if (hand.cards.length < 2 && !dealTo(play, table.seat, table.hand)) return voidRound(play);
      if (!isPlayed(player, hand)) return;
      const isLost = isBust(hand) || (hand.move === "surrender" && !mayStillBeNatural(table));
      if (isLost) settleHand(play, table.seat, table.hand);
    }
  }
  playDealer(play);
}

function playDealer(play: Play): void {
  const { table, events } = play;
  if (table.isHoleHidden) {
    table.isHoleHidden = false;
    const { total } = scoreOf(table.dealer);
    events.push({ kind: "reveal", card: itemAt(table.dealer, 1), total });
  }
  while (dealerDraws(table)) {
    if (!dealToDealer(play)) return voidRound(play);
  }
  settleRound(play);
}

/** Only as far as some hand or insurance depends on it. */
function dealerDraws(table: Table): boolean {
  let isAnyOpen = false;
  for (const player of table.players) {
    isAnyOpen ||= player.insurance > 0;
    for (const hand of player.hands) {
      if (hand.outcome) continue;
      if (isContested(table, player, hand)) {
        return DEALER_DRAWS[table.options.dealer](scoreOf(table.dealer));
      }
      isAnyOpen = true;
    }
  }
  return isAnyOpen && mayStillBeNatural(table);
}

/** Whether the dealer's total matters to it, and not only whether the dealer has a natural. */
function isContested({ options }: Table, player: Player, hand: Hand): boolean {
  if (hand.move === "surrender" || isNatural(player, hand)) return false;
  return TIES[options.ties] !== "win" || scoreOf(hand.cards).total < BLACKJACK;
}

function couldBeNatural(table: Table): boolean {
  return upCount(table) >= 10;
}

/** A hole card has been checked by the time that this is asked. */
function mayStillBeNatural(table: Table): boolean {
  return table.dealer.length === 1 && couldBeNatural(table);
}

function dealOneEach(play: Play): void {
  play.table.players.forEach(({ hands }, seat) => hands.length > 0 && dealTo(play, seat, 0));
}

/** False if there is no card to be had, here and for the dealer. */
function dealTo(play: Play, seat: Seat, number: number): boolean {
  const card = draw(play);
  if (card === undefined) return false;
  const hand = itemAt(itemAt(play.table.players, seat).hands, number);
  hand.cards.push(card);
  play.events.push({ kind: "card", seat, hand: number, card, total: scoreOf(hand.cards).total });
  return true;
}

function dealToDealer(play: Play): boolean {
  const { table, events } = play;
  const drawn = draw(play);
  if (drawn === undefined) return false;
  table.dealer.push(drawn);
  const card = table.isHoleHidden ? FACE_DOWN : drawn;
  const total = table.isHoleHidden ? upCount(table) : scoreOf(table.dealer).total;
  events.push({ kind: "card", seat: DEALER, hand: 0, card, total });
  return true;
}

function draw({ table: { shoe }, random, events }: Play): Card | undefined {
  if (shoe.cards.length === 0 && shoe.discards.length > 0) {
    shuffleInDiscards(shoe, random);
    events.push({ kind: "shuffle" });
  }
  return shoe.cards.pop();
}
