/** The least that the kit takes, for tests to play as it is, or to break. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  defineGame,
  defineLiveGame,
  defineSentences,
  range,
  refuse,
  schema,
  t,
  z,
} from "#kit/rules";

export type Count = { total: number; turn: number; seats: number; goal: number };
type Definition = Parameters<
  typeof defineGame<{ goal: number }, Count, object, { add: number }>
>[0];

/** In turn, add one or two. Whoever reaches the goal wins. It has no view, schema, codec or bot. */
const COUNTING: Definition = {
  optionRanges: { goal: { kind: "count", min: 1, max: 99 } },
  defaults: { goal: 5 },
  actionShape: z.strictObject({ add: z.int() }),
  setUp: (seats, { goal }) => ({ total: 0, turn: 0, seats, goal }),
  due: ({ total, goal, turn }) => (total < goal ? [turn] : []),
  apply(count, seat, { add }) {
    if (add < 1 || add > 2) return refuse({ code: "too-bold", most: 2 });
    count.total += add;
    if (count.total < count.goal) count.turn = (seat + 1) % count.seats;
    return [{ kind: "added", add }];
  },
  result({ total, goal, turn, seats }) {
    if (total < goal) return undefined;
    return { places: range(seats).map((seat) => (seat === turn ? 1 : 2)), winners: [turn] };
  },
};

export function counting(changes: Partial<Definition> = {}) {
  return defineGame({ ...COUNTING, ...changes });
}

export const COUNTING_WORDS = defineSentences({
  title: "Counting",
  blurb: "Get there first.",
  howToPlay: ["Add one or two."],
  options: { goal: { label: "Goal" } },
  refusals: { "too-bold": ({ most }: { most: number }) => `Add ${most} at most.` },
});

export type Track = { tick: number; crafts: { x: number }[] };

const GOAL = 30;
const TrackSchema = schema(
  { tick: t.number(), crafts: t.array(schema({ x: t.number() }, "Runner")) },
  "Track",
);

/** Hold right to run. The first to the goal wins. It has no bot. */
export const sprint = defineLiveGame<{}, Track, Track>({
  ViewSchema: TrackSchema,
  setUp: (seats) => ({ tick: 0, crafts: range(seats).map(() => ({ x: 0 })) }),
  step(track, inputs) {
    track.tick++;
    track.crafts.forEach((craft, seat) => {
      for (const { x } of inputs[seat] ?? []) craft.x += Math.sign(x);
    });
    return [];
  },
  view: ({ tick, crafts }) => ({ tick, crafts: crafts.map(({ x }) => ({ x })) }),
  result({ crafts }) {
    const winners = range(crafts.length).filter((seat) => crafts[seat]!.x >= GOAL);
    const places = crafts.map(({ x }) => (x >= GOAL ? 1 : 2));
    return winners.length > 0 ? { places, winners } : undefined;
  },
});

export const MANIFEST = { rules: "rules.mjs", screen: "screen.mjs", text: { en: "en.mjs" } };

/** A game's folder, whose files are empty or as good as empty unless they are given. */
export function writeGame(games: string, id: string, given: Record<string, string> = {}): void {
  const files = {
    "game.json": JSON.stringify(MANIFEST),
    "rules.mjs": "",
    "screen.mjs": "",
    "en.mjs": 'export default { title: "Snap", blurb: "Quick!", howToPlay: ["Shout."] };',
    ...given,
  };
  mkdirSync(join(games, id), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(games, id, name), text);
}
