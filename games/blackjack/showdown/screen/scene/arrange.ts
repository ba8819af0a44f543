import { itemAt, type Seat } from "#kit/rules";
import type { SeatLook } from "#kit/screen";
import { layDealer, LIVERIES } from "../../../screen/scene/hands.ts";
import { tagArt } from "../../../screen/scene/label-art.ts";
import type { Box } from "../../../screen/scene/layout.ts";
import { GOLD, IVORY } from "../../../screen/scene/palette.ts";
import { KEYS, LAYERS, place, type Piece } from "../../../screen/scene/piece.ts";
import { words as classic } from "../../../screen/words.ts";
import type { ShowdownView } from "../../rules/schema.ts";
import { inOrder, placesAfter } from "../../rules/standings.ts";
import { tellLimit } from "../standing.ts";
import { letteringArt, spotlightArt } from "./box-art.ts";
import type { Layout } from "./layout.ts";
import { layBox, type Occupant } from "./player-box.ts";

/** What the table shows at one moment of the show. */
export interface Tableau {
  readonly view: ShowdownView;
  readonly caption: string;
  /** The caption is news, and not only what to do. */
  readonly isNews: boolean;
  readonly lit: readonly Seat[];
  /** By seat: what this round has won or lost those who have been paid. */
  readonly nets: readonly (number | undefined)[];
}

/** The pieces, in groups that each move in their own time. */
export type Groups = ReadonlyMap<string, readonly Piece[]>;

export function arrange(layout: Layout, seats: readonly SeatLook[], tableau: Tableau): Groups {
  const { view, lit, nets } = tableau;
  const places = placesAfter(view.players);
  const isLevel = places.every((rank) => rank === 1);
  const groups = new Map<string, readonly Piece[]>([
    [
      "dealer",
      view.dealer.cards.length > 0 ? layDealer(layout, view.dealer) : layRound(layout, view),
    ],
    ["caption", layCaption(layout, tableau)],
  ]);
  inOrder(places).forEach((seat, slot) => {
    const box = itemAt(layout.boxes, slot);
    const [look, player] = [itemAt(seats, seat), itemAt(view.players, seat)];
    const rank = isLevel ? undefined : places[seat];
    const light = place(`${seat}/light`, spotlightArt(box), box, LAYERS.glow);
    groups.set(
      KEYS.plate(seat),
      layOnce(layout, box, { seat, look, player, rank, net: nets[seat] }),
    );
    groups.set(light.key, lit.includes(seat) ? [light] : []);
  });
  return groups;
}

const laid = new WeakMap<Box, { occupant: string; pieces: readonly Piece[] }>();

/** Most events change one box of twelve, and the others keep the pieces that they have. */
function layOnce(layout: Layout, box: Box, occupant: Occupant): readonly Piece[] {
  const [known, written] = [laid.get(box), JSON.stringify(occupant)];
  if (known?.occupant === written) return known.pieces;
  const pieces = layBox(layout, box, occupant);
  laid.set(box, { occupant: written, pieces });
  return pieces;
}

/** Where the dealer's cards will be. */
function layRound({ dealer }: Layout, view: ShowdownView): Piece[] {
  const line = (key: string, words: string, colour: string, size: number, down: number): Piece => {
    const art = letteringArt(words, colour, Math.round(dealer.height * size), dealer.width * 1.1);
    return place(key, art, { x: 0, y: dealer.y + dealer.height * down }, LAYERS.label);
  };
  return [
    line("round", classic.round(view.round, view.options.rounds), IVORY, 0.27, -0.26),
    line("limit", tellLimit(view), GOLD, 0.42, 0.18),
  ];
}

function layCaption({ caption: room }: Layout, { caption, isNews }: Tableau): Piece[] {
  if (!caption) return [];
  // A long one is made smaller, rather than squeezed.
  const height = Math.round(Math.min(room.height, (room.width * 3.1) / caption.length));
  const art = isNews
    ? tagArt(caption, LIVERIES.natural, height, room.width)
    : letteringArt(caption, IVORY, Math.round(height * 0.7), room.width);
  return [place("caption", art, room, LAYERS.air)];
}
