/** What comes of everybody's choices. It all happens at once, so neither seat nor speed counts. */
import { itemAt, type Seat } from "#kit/rules";
import { FINISH } from "../../rules/board.ts";
import { courseOf, isHome, thrustOf, type Course, type Racer } from "./racer.ts";

export interface Aim {
  /** Which of the three is fired. */
  die: number;
  target: Seat;
}

/** A seat's secret. */
export interface Hand {
  dice: number[];
  aim: Aim | null;
}

export interface Shot {
  pips: number;
  target: Seat;
}

/** One rocket's whole round. */
export interface Move extends Course {
  seat: Seat;
  from: number;
  shot: Shot | null;
  /** The largest die that hit it, or 0. */
  knock: number;
  place: number;
}

export function resolve(racers: readonly Racer[], hands: readonly Hand[]): Move[] {
  const shots = hands.map(
    ({ dice, aim }) => aim && { pips: itemAt(dice, aim.die), target: aim.target },
  );
  const moves = racers.map((racer, seat): Move => {
    const { dice, aim } = itemAt(hands, seat);
    // Whoever has not chosen in time flies their best two, and fires nothing.
    const thrust = thrustOf(dice, aim?.die ?? dice.indexOf(Math.min(...dice)));
    const hits = shots.map((shot) => (shot?.target === seat ? shot.pips : 0));
    const knock = isHome(racer) ? 0 : Math.max(...hits);
    const { square: from, place } = racer;
    return {
      seat,
      from,
      shot: shots[seat] ?? null,
      knock,
      place,
      ...courseOf(racer, thrust, knock),
    };
  });
  return moves.map((move) => (arrives(move) ? { ...move, place: placeOf(move, moves) } : move));
}

export function arrives({ from, to }: Move): boolean {
  return from < FINISH && to === FINISH;
}

/** Those whose die did the knocking. Equal dice share the blame. */
export function culpritsOf({ seat, knock }: Move, moves: readonly Move[]): Seat[] {
  return moves
    .filter(({ shot }) => shot?.target === seat && shot.pips === knock)
    .map((culprit) => culprit.seat);
}

/** Of those who arrive together, the furthest past the line is first, and then the fuller tank. */
function placeOf(move: Move, moves: readonly Move[]): number {
  const reach = ({ flown, knock }: Move): number => flown - knock;
  const isAhead = (rival: Move): boolean =>
    rival.from === FINISH ||
    (arrives(rival) && (reach(rival) - reach(move) || rival.fuel - move.fuel) > 0);
  return 1 + moves.filter(isAhead).length;
}
