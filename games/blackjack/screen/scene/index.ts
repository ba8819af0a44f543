import type { MakeScene } from "#kit/screen";
import { RestingBoard } from "#kit/screen";
import { DEALER, PACE, type BlackjackEvent } from "../../rules/events.ts";
import type { BlackjackView } from "../../rules/schema.ts";
import { follow } from "../../rules/view.ts";
import { tellHouseRules } from "../../text/tell.ts";
import { words } from "../words.ts";
import { arrange, type Still } from "./arrange.ts";
import { Board, SPARKS } from "./board.ts";
import { printHouseRules } from "./felt.ts";
import type { Motion } from "./glide.ts";
import { layOut } from "./layout.ts";
import { motionOf } from "./motions.ts";
import { KEYS } from "./piece.ts";
import { soundOf } from "./sounds.ts";

export const makeScene: MakeScene<BlackjackView, BlackjackEvent> = (stage, seats) => {
  const table = new RestingBoard(
    stage,
    (screen, easel) => new Board(screen, easel, layOut(screen, seats.length)),
    (board, still: Still) => {
      board.print(printHouseRules(board.layout, tellHouseRules(words, still.view.options)));
      board.rest(arrange(board.layout, seats, still));
    },
  );

  function plan(event: BlackjackEvent, from: Still, to: Still): Motion {
    const { layout } = table.board;
    const [before, after] = [arrange(layout, seats, from), arrange(layout, seats, to)];
    const motion = motionOf(event, { layout, view: from.view, before, after });
    table.board.expect([...motion(0.5), ...after]);
    return motion;
  }

  function celebrate(event: BlackjackEvent, to: Still): void {
    if (event.kind !== "settle") return;
    const key = KEYS.outcome(event.seat, event.hand);
    const tag = arrange(table.board.layout, seats, to).find((piece) => piece.key === key);
    if (tag) table.board.sparkle(tag, SPARKS[event.outcome] ?? 0);
  }

  return {
    show: (view, due) => table.show({ view, due }),
    async play(event) {
      const from = table.still;
      if (!from || table.board.view.destroyed) return;
      const to = stillAfter(from, event);
      let planned = { board: table.board, motion: plan(event, from, to) };
      const draw = (progress: number): void => {
        const { board } = table;
        // A resize replaces the board in mid-deal.
        if (planned.board !== board) planned = { board, motion: plan(event, from, to) };
        board.draw(planned.motion(progress));
      };
      table.still = to;
      celebrate(event, to);
      await table.play([{ ms: PACE[event.kind], sound: soundOf(event), draw }], to);
    },
  };
};

/** The glow goes with the play, though who is due next comes only with the next view. */
function stillAfter({ view: before, due }: Still, event: BlackjackEvent): Still {
  const view = follow(before, event);
  if (event.kind === "bet" || event.kind === "insure") {
    return { view, due: due.filter((seat) => seat !== event.seat) };
  }
  const isPlay =
    event.kind === "move" ||
    (event.kind === "card" && event.seat !== DEALER && view.activeSeat >= 0);
  if (isPlay)
    return { view: { ...view, activeSeat: event.seat, activeHand: event.hand }, due: [event.seat] };
  const isOver = event.kind === "settle" && event.seat === view.activeSeat;
  return { view: isOver ? { ...view, activeSeat: -1 } : view, due: [] };
}
