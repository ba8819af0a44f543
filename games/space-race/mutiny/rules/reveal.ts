/** Tells a round as a story: all at once, and then its best moments, with the best of all last. */
import { FINISH, JUMPS } from "../../rules/board.ts";
import { TWISTS, type Moment, type MutinyEvent, type Twist } from "./events.ts";
import { arrives, culpritsOf, type Move } from "./volley.ts";

const ALWAYS_FEATURED: readonly Twist[] = ["pushed", "home"];
/** With more, a full table would watch for longer than it plays. */
const FEATURED = 2;

export function reveal(moves: Move[]): MutinyEvent[] {
  const moments = momentsOf(moves);
  const seats = moments
    .filter(({ isFeatured, landed, to }) => !isFeatured && to !== landed)
    .map(({ seat }) => seat);
  return [
    { kind: "volley", moves },
    ...moves.map(({ seat, shot, landed }) => ({ kind: "landing" as const, seat, shot, landed })),
    ...(seats.length > 0 ? [{ kind: "jumps" as const, seats }] : []),
    ...moments,
  ];
}

function momentsOf(moves: readonly Move[]): Moment[] {
  const twisted = moves.flatMap((move) => {
    const twist = twistOf(move);
    return twist ? [{ move, twist, size: Math.abs(move.to - move.landed) - move.place }] : [];
  });
  return twisted
    .toSorted(
      (one, other) =>
        TWISTS.indexOf(one.twist) - TWISTS.indexOf(other.twist) || one.size - other.size,
    )
    .map(({ move, twist }, at) => {
      const { seat, knock, landed, to, fuel, place } = move;
      const isFeatured = at >= twisted.length - FEATURED || ALWAYS_FEATURED.includes(twist);
      const story = { twist, culprits: culpritsOf(move, moves), isFeatured };
      return { kind: "moment", seat, knock, landed, to, fuel, place, ...story };
    });
}

function twistOf(move: Move): Twist | undefined {
  const { from, flown, knock, landed, to, fuel } = move;
  if (from === FINISH) return undefined;
  if (arrives(move)) return "home";
  if (to < landed) return knock > 0 ? "pushed" : "fell";
  if (to > landed) return knock > 0 ? "boosted" : "wormhole";
  if (flown >= FINISH) return "denied";
  const missed = JUMPS.get(flown);
  if (missed) return missed.to > flown ? "robbed" : "saved";
  return fuel === 0 ? "dry" : undefined;
}
