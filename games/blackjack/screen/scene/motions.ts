import { itemAt } from "#kit/rules";
import { hump, prefersCalm, shareOf } from "#kit/screen";
import { DEALER, type BlackjackEvent } from "../../rules/events.ts";
import { MAX_HANDS } from "../../rules/house-rules.ts";
import type { BlackjackView } from "../../rules/schema.ts";
import { words } from "../words.ts";
import { banner, payOut, riffle, tipUp } from "./flourishes.ts";
import { glide, type Motion } from "./glide.ts";
import type { Layout } from "./layout.ts";
import { KEYS, type Piece } from "./piece.ts";

/** The table on either side of an event. `view` is from before it. */
export interface Change {
  readonly layout: Layout;
  readonly view: BlackjackView;
  readonly before: readonly Piece[];
  readonly after: readonly Piece[];
}

/** The share of a `round` event for which the last round's outcomes stay to be read. */
const LINGER = 0.45;

export function motionOf(event: BlackjackEvent, change: Change): Motion {
  const { layout, view, before, after } = change;
  const plain = glide(layout, before, after);
  switch (event.kind) {
    case "shuffle":
      return together(plain, riffle(layout));
    case "peek":
      return touch(plain, (key) => key === KEYS.card(DEALER, 0, 1), tipUp);
    case "move":
      if (event.move === "split")
        return glide(layout, split(before, event.seat, event.hand), after);
      return touch(plain, (key) => key.startsWith(`${event.seat}/${event.hand}/`), nod);
    case "settle":
      return settle(change, KEYS.bet(event.seat, event.hand), event.seat, event.bet, event.paid);
    case "settle-insurance": {
      const { insurance } = itemAt(view.players, event.seat);
      return settle(change, KEYS.insurance(event.seat), event.seat, insurance, event.paid);
    }
    case "void":
      return together(during(plain, 0.5, 0.9), banner(layout, words.voided));
    case "round": {
      const title = banner(layout, words.round(event.round, view.options.rounds));
      return together(during(plain, LINGER, 0.75), during(title, 0.6, 1));
    }
    default:
      return plain;
  }
}

function settle(
  { layout, before, after }: Change,
  key: string,
  seat: number,
  bet: number,
  paid: number,
): Motion {
  const stake = before.find((piece) => piece.key === key);
  const plate = after.find((piece) => piece.key === KEYS.plate(seat));
  const rest = glide(
    layout,
    before.filter((piece) => piece !== stake),
    after,
  );
  return stake && plate ? together(rest, payOut(layout, stake, plate, bet, paid)) : rest;
}

/** Renames pieces for the hands that they are about to join, so that they slide there. */
export function split(pieces: readonly Piece[], seat: number, hand: number): Piece[] {
  const renamed = (key: string): string => {
    if (key === KEYS.card(seat, hand, 1)) return KEYS.card(seat, hand + 1, 0);
    for (let later = hand + 1; later < MAX_HANDS; later++) {
      const prefix = `${seat}/${later}/`;
      if (key.startsWith(prefix)) return key.replace(prefix, `${seat}/${later + 1}/`);
    }
    return key;
  };
  return pieces.map((piece) => ({ ...piece, key: renamed(piece.key) }));
}

function nod(piece: Piece, progress: number): Piece {
  return prefersCalm() ? piece : { ...piece, zoom: piece.zoom * (1 + hump(progress) * 0.08) };
}

function touch(
  motion: Motion,
  isTouched: (key: string) => boolean,
  alter: (piece: Piece, progress: number) => Piece,
): Motion {
  return (progress) =>
    motion(progress).map((piece) => (isTouched(piece.key) ? alter(piece, progress) : piece));
}

function together(...motions: Motion[]): Motion {
  return (progress) => motions.flatMap((motion) => motion(progress));
}

function during(motion: Motion, start: number, end: number): Motion {
  return (progress) => motion(shareOf(progress, start, end));
}
