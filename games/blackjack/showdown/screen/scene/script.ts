/** The show: what the table looks like and sounds like through each event. */
import { itemAt, type Seat } from "#kit/rules";
import type { Sound } from "#kit/screen";
import { BLACKJACK, FACE_DOWN, scoreOf } from "../../../rules/cards.ts";
import type { Phase } from "../../../rules/table.ts";
import { viewHand } from "../../../rules/view.ts";
import { MOVE_SOUNDS, OUTCOME_SOUNDS, SOUNDS } from "../../../screen/scene/sounds.ts";
import type { EventOf, ShowdownEvent } from "../../rules/events.ts";
import type { ShowdownView } from "../../rules/schema.ts";
import { seatsWhere } from "../../rules/table.ts";
import { follow } from "../../rules/view.ts";
import { tell, words } from "../words.ts";
import type { Tableau } from "./arrange.ts";

const DRUM_ROLL: Sound = [
  0.5, 0.05, 110, 0.5, 0.35, 0.1, 4, 1, 0, 0, 0, 0, 0.045, 2, 0, 0, 0, 0.9, 0, 0.9,
];

/** A part of an event. */
export interface Shot {
  readonly tableau: Tableau;
  readonly sound: Sound;
  /** Of the event's pace. */
  readonly share: number;
}

/** The table while it waits for its players. */
export function atRest(view: ShowdownView): Tableau {
  const captions: Partial<Record<Phase, string>> = {
    betting: words.placeBets,
    playing: words.playHands,
  };
  return {
    view,
    caption: captions[view.phase] ?? "",
    isNews: false,
    lit: thinkers(view),
    nets: view.players.map(({ history }) =>
      view.phase === "over"
        ? itemAt(history, view.round) - itemAt(history, view.round - 1)
        : undefined,
    ),
  };
}

export function shotsOf(event: ShowdownEvent, before: Tableau, names: readonly string[]): Shot[] {
  const view = follow(before.view, event);
  const told = { ...before, view, caption: tell(event, names), isNews: true, lit: [] };
  const only = (sound: Sound, change: Partial<Tableau> = {}): Shot[] => [
    { tableau: { ...told, ...change }, sound, share: 1 },
  ];
  /** In a sweep there is no time to read about each. */
  const turnOf = ({ seat, tempo }: EventOf<"bet" | "payout">): Partial<Tableau> => ({
    lit: [seat],
    caption: tempo === "quick" ? before.caption : told.caption,
  });
  switch (event.kind) {
    case "ready":
      return only(SOUNDS.bet, { ...before, view, lit: thinkers(view) });
    case "move":
      return only(soundOfMove(event), { ...before, view });
    case "bets-in":
      return only(DRUM_ROLL);
    case "bet":
      return only(event.isAllIn ? OUTCOME_SOUNDS.natural : SOUNDS.bet, turnOf(event));
    case "deal":
      return only(SOUNDS.shuffle, boldest(view, names));
    case "overtime":
      return only(SOUNDS.round, { lit: event.seats });
    case "reveal":
    case "draw":
      return turnCard(event, before.view, told);
    case "verdict":
      return only(event.total > BLACKJACK ? OUTCOME_SOUNDS.natural : SOUNDS.reveal);
    case "payout": {
      const sound = OUTCOME_SOUNDS[event.net > 0 ? "win" : event.net < 0 ? "lose" : "push"];
      return only(sound, { ...turnOf(event), nets: before.nets.with(event.seat, event.net) });
    }
    case "top-up":
      return only(SOUNDS.bet, { lit: event.seats });
    case "standings":
      return only(SOUNDS.card);
    case "lead":
      return only(event.isNews ? OUTCOME_SOUNDS.natural : SOUNDS.round, { lit: event.leaders });
    case "overtake":
      return only(OUTCOME_SOUNDS.win, { lit: [event.seat] });
    case "round":
      return only(SOUNDS.round, { nets: atRest(view).nets });
  }
}

/** The card lies face down for a beat, and the caption does not give it away. */
function turnCard(event: EventOf<"reveal" | "draw">, before: ShowdownView, told: Tableau): Shot[] {
  const { cards, total } = before.dealer;
  const isDrawn = event.kind === "draw";
  const turned = { ...told, caption: isDrawn ? words.mustDraw(total) : words.turning };
  const dealer = viewHand(isDrawn ? [...cards, FACE_DOWN] : cards, 0);
  return [
    { tableau: { ...turned, view: { ...told.view, dealer } }, sound: DRUM_ROLL, share: 0.58 },
    { tableau: turned, sound: SOUNDS.reveal, share: 0.42 },
  ];
}

function boldest({ players }: ShowdownView, names: readonly string[]): Partial<Tableau> {
  const most = Math.max(...players.map(({ lastBet }) => lastBet));
  const lit = seatsWhere(players, ({ lastBet }) => lastBet === most);
  if (lit.length === players.length) return { caption: words.playHands, isNews: false };
  const daring = lit.map((seat) => itemAt(names, seat));
  return { lit, caption: words.boldest(daring, most) };
}

function soundOfMove({ move, cards, hand }: EventOf<"move">): Sound {
  if (scoreOf(itemAt(cards, hand)).total > BLACKJACK) return OUTCOME_SOUNDS.bust;
  return MOVE_SOUNDS[move === "late" ? "stand" : move];
}

function thinkers({ players }: ShowdownView): Seat[] {
  return seatsWhere(players, ({ legal }) => legal.length > 0);
}
