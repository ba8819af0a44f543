import { itemAt } from "#kit/rules";
import { badgeLook, RestingBoard, type Beat, type MakeScene } from "#kit/screen";
import { FINISH } from "../../rules/board.ts";
import type { SpaceRaceEvent } from "../../rules/events.ts";
import type { SpaceRaceView } from "../../rules/schema.ts";
import { DiceBoard } from "./dice-board.ts";
import { legsOf } from "./flight.ts";
import { berth } from "./poses.ts";

/** What the board shows between flights. The lists of rockets are by seat. */
interface Still {
  readonly squares: readonly number[];
  readonly dry: readonly boolean[];
  readonly due: readonly number[];
}

export const makeScene: MakeScene<SpaceRaceView, SpaceRaceEvent> = (stage, seats) => {
  const race = new RestingBoard(
    stage,
    (screen, easel) => new DiceBoard(screen, easel, seats),
    park,
  );
  return {
    show({ rockets }, due) {
      const squares = rockets.map(({ square }) => square);
      race.show({ squares, dry: rockets.map(({ square, fuel }) => isDry(square, fuel)), due });
    },
    async play(flight) {
      if (flight.kind !== "flight" || !race.still) return;
      const { seat } = flight;
      const squares = race.still.squares.with(seat, flight.from);
      const dry = race.still.dry.with(seat, isDry(flight.to, flight.fuel));
      const { colour } = badgeLook(itemAt(seats, seat).badge);
      const beats = legsOf(flight, squares, colour).map((leg): Beat => ({
        ...leg,
        draw: (progress) => leg.draw(race.board, itemAt(race.board.rockets, seat), progress),
      }));
      race.rest({ ...race.still, squares, due: [seat] });
      await race.play(beats, { squares: squares.with(seat, flight.to), dry, due: [] });
    },
  };
};

function isDry(square: number, fuel: number): boolean {
  return fuel === 0 && square !== FINISH;
}

function park(board: DiceBoard, { squares, dry, due }: Still): void {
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
