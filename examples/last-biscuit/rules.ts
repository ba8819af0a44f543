import { defineGame, itemAt, range, refuse, z, type Seat } from "game-night/rules";

export type Plate = { left: number; eaten: number[]; turn: Seat };
export type Take = { count: number };
export type Helping = { kind: "helping"; seat: Seat; count: number };

export default defineGame({
  box: { minAge: 4, minutes: 2, minPlayers: 2, maxPlayers: 4, rating: 70 },
  optionRanges: { biscuits: { kind: "count", min: 5, max: 30 } },
  defaults: { biscuits: 15 },
  actionShape: z.strictObject({ count: z.literal([1, 2, 3]) }),

  setUp(seats, { biscuits }, random): Plate {
    return { left: biscuits, eaten: range(seats).map(() => 0), turn: random.below(seats) };
  },
  due: ({ left, turn }) => (left > 0 ? [turn] : []),
  apply(plate, seat, { count }: Take) {
    if (count > plate.left) return refuse({ code: "too-greedy", left: plate.left });
    plate.left -= count;
    plate.eaten[seat] = itemAt(plate.eaten, seat) + count;
    if (plate.left > 0) plate.turn = (seat + 1) % plate.eaten.length;
    return [{ kind: "helping", seat, count } satisfies Helping];
  },
  result({ left, eaten, turn }) {
    if (left > 0) return undefined;
    return { places: eaten.map((_, seat) => (seat === turn ? 1 : 2)), winners: [turn] };
  },
  botAction: ({ left }, _seat, random) => ({ count: left % 4 || 1 + random.below(3) }),
});
