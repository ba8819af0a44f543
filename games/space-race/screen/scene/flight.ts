import { itemAt, range } from "#kit/rules";
import { hump, mix, prefersCalm, shareOf, type Beat } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import { FINISH } from "../../rules/board.ts";
import { PACE, type Flight } from "../../rules/events.ts";
import { arcFrom, pointOn } from "./arcs.ts";
import type { Board } from "./board.ts";
import { heading, middleOf } from "./layout.ts";
import { jumpColour } from "./palette.ts";
import { alone, berth, between, type Pose } from "./poses.ts";
import type { Rocket } from "./rocket.ts";
import { hopSound, SOUNDS } from "./sounds.ts";

/** A beat that is handed the board anew each frame, as a resize replaces it in mid-flight. */
export interface Leg extends Omit<Beat, "draw"> {
  draw(board: Board, flyer: Rocket, progress: number): void;
}

const FLYING_SIZE = 1.1;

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
      flyer.place(between(berth(layout, squares, flight.seat), aloft(board, flight.from), lift));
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
      const pose = between(aloft(board, square), aloft(board, square + 1), progress);
      flyer.setEngine(isFailing ? "sputtering" : "full");
      flyer.place({ ...pose, y: pose.y - hump(progress) * (prefersCalm() ? 0 : 22) });
    },
  };
}

/** The hole swallows the rocket, draws it thin along the arc, and lets it go at the far end. */
function jump({ landed, to }: Flight): Leg {
  const tint = jumpColour(landed, to);
  return {
    ms: PACE.jump,
    sound: to > landed ? SOUNDS.wormhole : SOUNDS.blackHole,
    draw(board, flyer, progress) {
      const arc = arcFrom(board.arcs, landed);
      const along = Easing.Quadratic.InOut(shareOf(progress, 0.22, 0.88));
      const rotation = heading(pointOn(arc, along - 0.01), pointOn(arc, along + 0.01));
      const inside = { ...pointOn(arc, along), rotation, size: 0.62 };
      const outside = progress < 0.5 ? aloft(board, landed) : alone(board.layout, to);
      const depth = Math.min(shareOf(progress, 0, 0.26), shareOf(progress, 1, 0.82));

      flyer.place(between(outside, inside, depth), mix(1, 1.9, depth));
      board.dice.view.alpha = Math.min(board.dice.view.alpha, 1 - depth);
      board.beam.light(arc, tint, Math.min(depth, 0.8));
      if (progress === 1) board.sparks.scatter("arrival", arc.end, 22, tint);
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
        flight.to === flight.landed ? aloft(board, flight.to) : alone(layout, flight.to);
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

/** Over a square, leaning the way that the track goes on. */
function aloft({ layout }: Board, square: number): Pose {
  const onwards = heading(middleOf(layout, square), middleOf(layout, Math.min(square + 1, FINISH)));
  const rotation = square === FINISH ? 0 : onwards * 0.7;
  return { ...alone(layout, square), rotation, size: FLYING_SIZE };
}
