import { itemAt } from "#kit/rules";
import { playSound, type MakeScene, type Sound } from "#kit/screen";
import { Board, SPARKS } from "../../../screen/scene/board.ts";
import { payOut } from "../../../screen/scene/flourishes.ts";
import { split } from "../../../screen/scene/motions.ts";
import { KEYS, type Piece } from "../../../screen/scene/piece.ts";
import { pace, type EventOf, type ShowdownEvent } from "../../rules/events.ts";
import type { ShowdownView } from "../../rules/schema.ts";
import { stakeOf } from "../../rules/view.ts";
import { arrange, type Tableau } from "./arrange.ts";
import { layOut } from "./layout.ts";
import { atRest, shotsOf } from "./script.ts";
import { Traffic } from "./traffic.ts";

/** How long pieces take to move, in ms. They need not have arrived when the next event begins. */
const GLIDE_MS: Partial<Record<ShowdownEvent["kind"], number>> = {
  deal: 1100,
  standings: 1400,
  round: 900,
};
const USUAL_GLIDE_MS = 480;
const PAYING_MS = 900;

export const makeScene: MakeScene<ShowdownView, ShowdownEvent> = (stage, seats) => {
  const names = seats.map(({ name }) => name);
  let tableau: Tableau | undefined;
  let traffic: Traffic;
  let playing = new AbortController();
  /** Of events that take no time. Dozens can come in a row, and the table is laid once for them all. */
  const owedSounds = new Set<Sound>();

  stage.compose((root, screen, easel) => {
    const board = new Board(screen, easel, layOut(screen, seats.length));
    root.addChild(board.view);
    traffic = new Traffic(board, (beats, signal) => stage.animate(beats, signal));
    if (tableau) traffic.jump(arrange(board.layout, seats, tableau));
  });
  stage.onAmbient((seconds) => traffic.board.advance(seconds));

  function catchUp(): void {
    if (!tableau || owedSounds.size === 0) return;
    for (const sound of owedSounds) playSound(sound);
    owedSounds.clear();
    traffic.glide(arrange(traffic.board.layout, seats, tableau), USUAL_GLIDE_MS);
  }

  function pay({ seat, net, outcomes }: EventOf<"payout">, { players }: ShowdownView): void {
    const [stake, purse] = [traffic.find(KEYS.bet(seat, 0)), traffic.find(KEYS.purse(seat))];
    if (!stake || !purse) return;
    const bet = stakeOf(itemAt(players, seat));
    const motion = payOut(traffic.board.layout, stake, purse, bet, bet + net);
    void traffic.send(`paying ${seat}`, motion, PAYING_MS);
    const sparks = Math.max(...outcomes.map((outcome) => SPARKS[outcome] ?? 0));
    if (net > 0) traffic.board.sparkle(stake, sparks);
  }

  return {
    show(view) {
      playing.abort();
      catchUp();
      tableau = atRest(view);
      // An unrelated patch must not wake a board at rest.
      if (traffic.jump(arrange(traffic.board.layout, seats, tableau))) stage.redraw();
    },
    async play(event) {
      if (!tableau || traffic.board.view.destroyed) return;
      if (pace(event) === 0 && !isSplit(event)) {
        for (const shot of shotsOf(event, tableau, names)) {
          ({ tableau } = shot);
          owedSounds.add(shot.sound);
        }
        return;
      }
      catchUp();
      playing = new AbortController();
      const { signal } = playing;
      if (event.kind === "payout") pay(event, tableau.view);
      for (const shot of shotsOf(event, tableau, names)) {
        ({ tableau } = shot);
        playSound(shot.sound);
        const groups = arrange(traffic.board.layout, seats, tableau);
        traffic.glide(groups, GLIDE_MS[event.kind] ?? USUAL_GLIDE_MS, (it) => setOut(it, event));
        const ms = pace(event) * shot.share;
        if (ms > 0) await stage.animate([{ ms, draw: () => undefined }], signal);
        if (signal.aborted || traffic.board.view.destroyed) return;
      }
    },
  };
};

/** The pieces as an event takes them over: a split's cards change hands, and a paid bet is `pay`'s. */
function setOut(pieces: readonly Piece[], event: ShowdownEvent): readonly Piece[] {
  if (event.kind === "payout") return pieces.filter(({ key }) => key !== KEYS.bet(event.seat, 0));
  return event.kind === "move" && isSplit(event) ? split(pieces, event.seat, event.hand) : pieces;
}

function isSplit(event: ShowdownEvent): boolean {
  return event.kind === "move" && event.move === "split";
}
