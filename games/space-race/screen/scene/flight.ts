import { itemAt, range } from "#kit/rules";
import { hump, prefersCalm, shareOf, type Beat } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import { FINISH } from "../../rules/board.ts";
import { PACE, type Flight } from "../../rules/events.ts";
import { arcFrom } from "./arcs.ts";
import type { DiceBoard } from "./dice-board.ts";
import { middleOf } from "./layout.ts";
import { jumpColour } from "./palette.ts";
import { drawPassage } from "./passage.ts";
import { between } from "./between.ts";
import { aloft, alone, berth } from "./poses.ts";
import type { Rocket } from "./rocket.ts";
import { hopSound, jumpSound, SOUNDS } from "./sounds.ts";

/** A beat that is handed the board anew each frame, as a resize replaces it in mid-flight. */
export interface Leg extends Omit<Beat, "draw"> {
  draw(board: DiceBoard, flyer: Rocket, progress: number): void;
}

/** `squares` are where all the rockets stand before the flight, by seat. */
export function legsOf(flight: Flight, squares: readonly number[], colour: string): Leg[] {
  return [
    roll(flight, squares, colour),
    ...range(flight.landed - flight.from).map((count) => hop(flight, count)),
    ...(flight.to === flight.landed ? [] : [jump(flight)]),
    settle(flight, squares),
  ];
}

function roll(flight: Flight, squares: readonly number[], colour: string): Leg {
  return {
    ms: PACE.dice,
    sound: SOUNDS.dice,
    draw(board, flyer, progress) {
      const { layout, dice } = board;
      // The dice land in the other half of the board, out of the rocket's way.
      const isLow = middleOf(layout, flight.from).y + middleOf(layout, flight.landed).y > 0;
      dice.view.y = isLow ? -170 : 170;
      dice.tumble(flight.dice, colour, progress);

      const lift = Easing.Quadratic.InOut(shareOf(progress, 0.65, 1));
      flyer.setEngine("idle");
      flyer.place(
        between(berth(layout, squares, flight.seat), aloft(board.layout, flight.from), lift),
      );
    },
  };
}

function hop(flight: Flight, count: number): Leg {
  const square = flight.from + count;
  const isFailing = flight.fuel === 0 && flight.to === flight.landed;
  return {
    ms: PACE.hop,
    sound: hopSound(count),
    draw(board, flyer, progress) {
      const pose = between(aloft(board.layout, square), aloft(board.layout, square + 1), progress);
      flyer.setEngine(isFailing ? "sputtering" : "full");
      flyer.place({ ...pose, y: pose.y - hump(progress) * (prefersCalm() ? 0 : 22) });
    },
  };
}

function jump({ landed, to }: Flight): Leg {
  return {
    ms: PACE.jump,
    sound: jumpSound(landed, to),
    draw(board, flyer, progress) {
      const passage = {
        landed,
        to,
        entry: aloft(board.layout, landed),
        exit: alone(board.layout, to),
      };
      const depth = drawPassage(board, flyer, passage, progress);
      board.dice.view.alpha = Math.min(board.dice.view.alpha, 1 - depth);
      board.beam.light(arcFrom(board.arcs, landed), jumpColour(landed, to), Math.min(depth, 0.8));
    },
  };
}

/** Every rocket glides to its new berth, as one square loses a sharer and another gains one. */
function settle(flight: Flight, before: readonly number[]): Leg {
  const after = before.with(flight.seat, flight.to);
  const hasFinished = flight.to === FINISH;
  const isStranded = flight.fuel === 0 && !hasFinished;
  return {
    ms: PACE.settle,
    ...(hasFinished && { sound: SOUNDS.finish }),
    ...(isStranded && { sound: SOUNDS.sputter }),
    draw(board, flyer, progress) {
      const { layout, rockets, sparks, dice } = board;
      const arrival =
        flight.to === flight.landed ? aloft(board.layout, flight.to) : alone(layout, flight.to);
      const share = Easing.Quadratic.Out(progress);
      for (const seat of range(rockets.length)) {
        const from = seat === flight.seat ? arrival : berth(layout, before, seat);
        itemAt(rockets, seat).place(between(from, berth(layout, after, seat), share));
      }
      dice.view.alpha = Math.min(dice.view.alpha, 1 - progress);
      flyer.setEngine(isStranded ? "sputtering" : "idle");
      if (progress < 1) return;
      if (hasFinished) sparks.scatter("finish", arrival, 60);
      if (isStranded) flyer.cough();
    },
  };
}
