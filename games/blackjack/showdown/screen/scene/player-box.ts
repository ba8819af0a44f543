/** What lies in a player's box: their place and chips, their hands, and their bet. */
import type { Seat } from "#kit/rules";
import { common, type SeatLook } from "#kit/screen";
import type { PointData } from "pixi.js";
import { BLACKJACK, isTwoCard21 } from "../../../rules/cards.ts";
import type { HandView } from "../../../rules/schema.ts";
import { stackArt } from "../../../screen/scene/chip-art.ts";
import { fanOut } from "../../../screen/scene/fan.ts";
import { bettingSpotArt } from "../../../screen/scene/furniture.ts";
import { layCards, LIVERIES, totalArt } from "../../../screen/scene/hands.ts";
import { tagArt } from "../../../screen/scene/label-art.ts";
import type { Box } from "../../../screen/scene/layout.ts";
import { GOLD, IVORY } from "../../../screen/scene/palette.ts";
import { KEYS, LAYERS, place, type Piece } from "../../../screen/scene/piece.ts";
import { words as classic } from "../../../screen/words.ts";
import type { ContenderView } from "../../rules/schema.ts";
import { stakeOf } from "../../rules/view.ts";
import { signed } from "../standing.ts";
import { bandOf, boxArt, crownArt, letteringArt } from "./box-art.ts";
import type { Layout } from "./layout.ts";

/** Of a box's width. The hands have what is between them. */
const SHARES = { purse: 0.25, bet: 0.22 } as const;
/** Every secret bet is drawn as this stack, whatever it is. */
const DECOY = 300;

export interface Occupant {
  readonly seat: Seat;
  readonly look: SeatLook;
  readonly player: ContenderView;
  /** Missing while all are level. */
  readonly rank: number | undefined;
  /** What the round came to, once it is paid. */
  readonly net: number | undefined;
}

export function layBox(layout: Layout, box: Box, occupant: Occupant): Piece[] {
  const { seat, look } = occupant;
  const band = bandOf(box);
  const column = (from: number, share: number): Box => ({
    x: box.x + (from + share / 2 - 0.5) * box.width,
    y: box.y + band / 2,
    width: share * box.width,
    height: box.height - band,
  });
  const purse = column(0.01, SHARES.purse);
  const felt = column(SHARES.purse + 0.01, 0.99 - SHARES.purse - SHARES.bet);
  const isDealt = occupant.player.hands.some(({ cards }) => cards.length > 0);
  return [
    place(KEYS.plate(seat), boxArt(look, box), box, LAYERS.plate),
    ...layPurse(purse, band, occupant),
    ...(isDealt ? layHands(layout, felt, band, occupant) : []),
    // Until there are cards, the bet has the middle.
    ...layBet(isDealt ? column(0.99 - SHARES.bet, SHARES.bet) : column(0.4, 0.44), purse, occupant),
  ];
}

function layPurse(purse: Box, band: number, { seat, player, rank }: Occupant): Piece[] {
  const size = Math.round(band * 0.78);
  const line = (offset: number): PointData => ({ x: purse.x, y: purse.y + offset * size });
  const chips = letteringArt(common.format.number(player.chips), GOLD, size, purse.width * 0.84);
  if (rank === undefined) return [place(KEYS.purse(seat), chips, purse, LAYERS.label)];
  const medal =
    rank === 1
      ? crownArt(Math.round(size * 1.5))
      : letteringArt(common.place(rank), IVORY, size, purse.width);
  return [
    place(KEYS.purse(seat), chips, line(0.7), LAYERS.label),
    place(`${seat}/rank`, medal, line(-0.65), LAYERS.label),
  ];
}

function layBet(room: Box, purse: Box, { seat, player, net }: Occupant): Piece[] {
  const diameter = Math.round(Math.min(room.width * 0.9, room.height * 0.7));
  if (net !== undefined) {
    const livery = LIVERIES[net < 0 ? "bust" : net > 0 ? "win" : "push"];
    const art = tagArt(signed(net), livery, Math.round(diameter * 0.6), Math.round(room.width));
    return [{ ...place(`${seat}/net`, art, room, LAYERS.label), rotation: -0.08 }];
  }
  if (player.legal.includes("bet")) {
    return [place(`${seat}/spot`, bettingSpotArt(diameter * 0.58), room, LAYERS.card)];
  }
  const stake = stakeOf(player);
  const stack = stake > 0 ? stackArt(stake, diameter) : stackArt(DECOY, diameter, "?");
  return [{ ...place(KEYS.bet(seat, 0), stack, room, LAYERS.chips), source: purse }];
}

function layHands(layout: Layout, felt: Box, band: number, { seat, player }: Occupant): Piece[] {
  const { hands } = player;
  const width = felt.width / hands.length;
  return hands.flatMap((hand, number) => {
    const x = felt.x + (number - (hands.length - 1) / 2) * width;
    const room = { x, y: felt.y, width: width * 0.96, height: felt.height * 0.86 };
    const loose = fanOut(hand.cards.length, room, layout.widestCard);
    // A fan lies along the foot of its room, and is wanted in the middle.
    const fan = fanOut(
      hand.cards.length,
      { ...room, y: 2 * room.y - loose.bounds.y },
      loose.cardWidth,
    );
    const height = Math.round(band * (hands.length > 2 ? 0.75 : 0.92));
    const corner = {
      x: Math.min(x + fan.bounds.width / 2, x + width / 2 - height * 0.7),
      y: Math.min(felt.y + fan.bounds.height / 2, felt.y + felt.height / 2 - height * 0.62),
    };
    const feat = hands.length === 1 ? featOf(hand) : undefined;
    const art = feat
      ? tagArt(classic.outcomes[feat], LIVERIES[feat], height, Math.round(width))
      : totalArt(hand, false, height, Math.round(width));
    return [
      ...layCards(layout, hand.cards, fan, seat, number),
      place(KEYS.total(seat, number), art, feat ? { ...corner, x } : corner, LAYERS.label),
    ];
  });
}

/** These are worth a word, in the place of the total. */
function featOf({ total, cards }: HandView): "bust" | "natural" | undefined {
  if (total > BLACKJACK) return "bust";
  return isTwoCard21(cards) ? "natural" : undefined;
}
