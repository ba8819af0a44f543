import type { MakeScene } from "#kit/screen";
import { DEALER, PACE, type BlackjackEvent } from "../../rules/events.ts";
import type { BlackjackView } from "../../rules/schema.ts";
import { follow } from "../../rules/view.ts";
import { tellHouseRules } from "../../text/tell.ts";
import { words } from "../words.ts";
import { arrange, type Standing } from "./arrange.ts";
import { Board, SPARKS } from "./board.ts";
import { printHouseRules } from "./felt.ts";
import type { Motion } from "./glide.ts";
import { layOut, type Layout } from "./layout.ts";
import { motionOf } from "./motions.ts";
import { KEYS } from "./piece.ts";
import { soundOf } from "./sounds.ts";

export const makeScene: MakeScene<BlackjackView, BlackjackEvent> = (stage, seats) => {
  let standing: Standing | undefined;
  let board: Board<Layout>;
  let playing: AbortController | undefined;

  stage.compose((root, screen, easel) => {
    board = new Board(screen, easel, layOut(screen, seats.length));
    root.addChild(board.view);
    if (standing) park(standing);
  });
  stage.onAmbient((seconds) => board.sparks.advance(seconds));

  function park(next: Standing): void {
    board.print(printHouseRules(board.layout, tellHouseRules(words, next.view.options)));
    board.rest(arrange(board.layout, seats, next));
  }

  function stand(next: Standing): void {
    playing?.abort();
    playing = undefined;
    standing = next;
    // A destroyed stage takes the board with it, and may do so in mid-deal.
    if (board.view.destroyed) return;
    park(next);
    stage.redraw();
  }

  function plan(event: BlackjackEvent, from: Standing, to: Standing): Motion {
    const { layout } = board;
    const [before, after] = [arrange(layout, seats, from), arrange(layout, seats, to)];
    const motion = motionOf(event, { layout, view: from.view, before, after });
    board.expect([...motion(0.5), ...after]);
    return motion;
  }

  function celebrate(event: BlackjackEvent, to: Standing): void {
    if (event.kind !== "settle") return;
    const key = KEYS.outcome(event.seat, event.hand);
    const tag = arrange(board.layout, seats, to).find((piece) => piece.key === key);
    if (tag) board.sparkle(tag, SPARKS[event.outcome] ?? 0);
  }

  return {
    show(view, due) {
      // An unrelated patch must not wake a board at rest.
      if (playing || JSON.stringify({ view, due }) !== JSON.stringify(standing))
        stand({ view, due });
    },
    async play(event) {
      if (!standing || board.view.destroyed) return;
      const from = standing;
      const to = standingAfter(from, event);
      let planned = { board, motion: plan(event, from, to) };
      const draw = (progress: number): void => {
        // A resize replaces the board in mid-deal.
        if (planned.board !== board) planned = { board, motion: plan(event, from, to) };
        board.draw(planned.motion(progress));
      };

      playing?.abort();
      playing = new AbortController();
      standing = to;
      const { signal } = playing;
      celebrate(event, to);
      await stage.animate([{ ms: PACE[event.kind], sound: soundOf(event), draw }], signal);
      if (!signal.aborted) stand(to);
    },
  };
};

/** The glow goes with the play, though who is due next comes only with the next view. */
function standingAfter({ view: before, due }: Standing, event: BlackjackEvent): Standing {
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
