import { itemAt } from "#kit/rules";
import { badgeLook, type Beat, type MakeScene } from "#kit/screen";
import { FINISH, START } from "../../rules/board.ts";
import type { Flight, SpaceRaceEvent } from "../../rules/events.ts";
import type { SpaceRaceView } from "../../rules/schema.ts";
import { DiceBoard } from "./dice-board.ts";
import { legsOf } from "./flight.ts";
import { berth } from "./poses.ts";

/** What the board shows between flights. The lists of rockets are by seat. */
interface Standing {
  readonly squares: readonly number[];
  readonly dry: readonly boolean[];
  readonly due: readonly number[];
}

export const makeScene: MakeScene<SpaceRaceView, SpaceRaceEvent> = (stage, seats) => {
  let standing: Standing = {
    squares: seats.map(() => START),
    dry: seats.map(() => false),
    due: [],
  };
  let board: DiceBoard;
  let inFlight: AbortController | undefined;

  stage.compose((root, screen, easel) => {
    board = new DiceBoard(screen, easel, seats);
    root.addChild(board.view);
    park(board, standing);
  });
  stage.onAmbient((seconds) => board.advance(seconds));

  function stand(next: Standing): void {
    inFlight?.abort();
    inFlight = undefined;
    standing = next;
    // A destroyed stage takes the board with it, and may do so in mid-flight.
    if (board.view.destroyed) return;
    park(board, standing);
    stage.redraw();
  }

  async function fly(flight: Flight): Promise<void> {
    const { seat } = flight;
    const squares = standing.squares.with(seat, flight.from);
    const { colour } = badgeLook(itemAt(seats, seat).badge);
    const beats = legsOf(flight, squares, colour).map((leg): Beat => ({
      ...leg,
      draw: (progress) => leg.draw(board, itemAt(board.rockets, seat), progress),
    }));

    stand({ ...standing, squares, due: [seat] });
    inFlight = new AbortController();
    const { signal } = inFlight;
    await stage.animate(beats, signal);
    if (signal.aborted) return;
    const dry = standing.dry.with(seat, isDry(flight.to, flight.fuel));
    stand({ squares: squares.with(seat, flight.to), dry, due: [] });
  }

  return {
    show({ rockets }, due) {
      const squares = rockets.map(({ square }) => square);
      const next = { squares, dry: rockets.map(({ square, fuel }) => isDry(square, fuel)), due };
      // An unrelated patch must not wake a board at rest.
      if (inFlight || JSON.stringify(next) !== JSON.stringify(standing)) stand(next);
    },
    async play(event) {
      if (event.kind === "flight") await fly(event);
    },
  };
};

function isDry(square: number, fuel: number): boolean {
  return fuel === 0 && square !== FINISH;
}

function park(board: DiceBoard, { squares, dry, due }: Standing): void {
  board.dice.view.alpha = 0;
  board.beam.douse();
  board.rockets.forEach((rocket, seat) => {
    const isReady = due.includes(seat) && !itemAt(dry, seat);
    rocket.place(berth(board.layout, squares, seat));
    rocket.setDry(itemAt(dry, seat));
    rocket.setEngine(isReady ? "idle" : "off");
    // When anyone may roll for all, the engines idle but no rocket is singled out.
    rocket.mark(isReady && due.length === 1);
  });
}
