// `npm run bench`, or `npm run bench -- turns live` for some of the benchmarks.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { measureClub } from "./club.ts";
import { measureDownloads } from "./downloads.ts";
import { measureEvening } from "./evening.ts";
import { LeftOut } from "./figures.ts";
import { measureFrames } from "./frames.ts";
import { measureCapacity, measureLive, measureSpectators } from "./live.ts";
import { measureNeighbours } from "./neighbours.ts";
import { measureNetcode } from "./netcode.ts";
import { measureNodes } from "./nodes.ts";
import { measureParties } from "./parties.ts";
import { measurePressToTv } from "./press-to-tv.ts";
import { measureSetUp } from "./set-up.ts";
import { measureShows } from "./shows.ts";
import { measureManyTables, measureTurns } from "./turns.ts";
import { measureUnlocking } from "./unlock.ts";

const { values: flags, positionals: named } = parseArgs({
  options: { quick: { type: "boolean" }, json: { type: "boolean" } },
  allowPositionals: true,
});
const [runs, seconds] = flags.quick ? [3, 2] : [5, 5];
/** For those in which a run takes ten seconds or more. */
const longRuns = flags.quick ? 1 : 5;

const BENCHMARKS: Record<string, () => Promise<object>> = {
  turns: () => measureTurns(flags.quick ? 3 : 11, !flags.quick),
  "set-up": () => measureSetUp(runs, !flags.quick),
  shows: () => measureShows(flags.quick ? 3 : 11),
  tables: () => measureManyTables(longRuns),
  live: () => measureLive(runs, seconds),
  capacity: () => (flags.quick ? measureCapacity(1, 3) : measureCapacity(7, 8)),
  spectators: () => measureSpectators(longRuns, seconds),
  nodes: () =>
    measureNodes(
      flags.quick
        ? { runs: 2, warmUpRuns: 1, tables: 30, seconds }
        : { runs, warmUpRuns: 4, tables: 50, seconds },
    ),
  parties: () => measureParties(longRuns, flags.quick ? 10 : 1),
  neighbours: () => measureNeighbours(longRuns),
  evening: () => measureEvening(longRuns, flags.quick ? 4 : 12),
  club: () => measureClub(longRuns),
  downloads: measureDownloads,
  unlock: () => measureUnlocking(runs),
  frames: () => measureFrames(flags.quick ? 3 : 20),
  netcode: () => measureNetcode(flags.quick ? 4 : 60),
  tv: () => measurePressToTv(flags.quick ? 5 : 60),
};

/** The quick run has no time for these, unless they are named. */
const SLOW = flags.quick ? ["nodes"] : [];

const unknown = named.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(
    `Unknown benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(", ")}.`,
  );
  process.exit(2);
}

const figures = { hardware: `${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}` };
for (const [name, measure] of Object.entries(BENCHMARKS)) {
  if (named.length > 0 ? !named.includes(name) : SLOW.includes(name)) continue;
  const start = performance.now();
  process.stderr.write(`Measuring ${name}… `);
  try {
    Object.assign(figures, await measure());
    console.error(`${Math.round((performance.now() - start) / 1000)} s`);
  } catch (error) {
    if (!(error instanceof LeftOut)) throw error;
    console.error(`left out. ${error.message}`);
  }
}
const lines = Object.entries(figures).map(
  ([name, value]) => `${name.padEnd(32)}${[value].flat().join(" to ")}`,
);
console.log(flags.json ? JSON.stringify(figures) : lines.join("\n"));
process.exit();
