/** A live game as an outsider would write it: hold right to run, and the first to the goal wins. */
import { defineLiveGame, inputFor, range, schema, stickOf, t, type Input } from "game-night/rules";

export type Runner = { x: number; y: number; vx: number; vy: number };
export type Track = { tick: number; goal: number; crafts: Runner[] };

const RunnerSchema = schema(
  { x: t.number(), y: t.number(), vx: t.number(), vy: t.number() },
  "DashRunner",
);
const ViewSchema = schema(
  { tick: t.number(), goal: t.number(), crafts: t.array(RunnerSchema) },
  "DashTrack",
);

export function run(runner: Runner, input: Input) {
  runner.x += stickOf(input).x;
}

export const dashTo = (goal: number) =>
  defineLiveGame<{}, Track, Track>({
    ViewSchema,
    setUp: (seats) => ({
      tick: 0,
      goal,
      crafts: range(seats).map((y) => ({ x: 0, y, vx: 0, vy: 0 })),
    }),
    step(track, inputs) {
      track.tick++;
      track.crafts.forEach((runner, seat) => inputs[seat]?.forEach((it) => run(runner, it)));
      return [];
    },
    view: (track) => ({ ...track, crafts: track.crafts.map((it) => ({ ...it })) }),
    result({ crafts }) {
      const winners = range(crafts.length).filter((seat) => crafts[seat]!.x >= goal);
      const places = crafts.map(({ x }) => (x >= goal ? 1 : 2));
      return winners.length > 0 ? { places, winners } : undefined;
    },
    // It never gets there first, and it gets there.
    makeBot: () => (track) => inputFor(track.tick > 3600 ? 1 : 0, 0, false),
  });
