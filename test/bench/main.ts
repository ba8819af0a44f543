// `npm run bench`, or `npm run bench -- turns live` for some of the benchmarks.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { measureClub } from "./club.ts";
import { measureDownloads } from "./downloads.ts";
import { measureEvening } from "./evening.ts";
import { measureFrames } from "./frames.ts";
import { measureCapacity, measureLive, measureSpectators } from "./live.ts";
import { measureNeighbours } from "./neighbours.ts";
import { measureNetcode } from "./netcode.ts";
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

const BENCHMARKS: Record<string, () => Promise<object>> = {
  turns: () => measureTurns(runs),
  "set-up": () => measureSetUp(runs),
  shows: () => measureShows(runs),
  tables: () => measureManyTables(runs),
  live: () => measureLive(runs, seconds),
  capacity: () => measureCapacity(seconds),
  spectators: () => measureSpectators(runs, seconds),
  parties: () => measureParties(runs, flags.quick ? 10 : 1),
  neighbours: () => measureNeighbours(runs),
  evening: () => measureEvening(runs, flags.quick ? 6 : 12),
  club: () => measureClub(runs),
  downloads: measureDownloads,
  unlock: () => measureUnlocking(runs),
  frames: () => measureFrames(flags.quick ? 4 : 20),
  netcode: () => measureNetcode(flags.quick ? 10 : 60),
  tv: () => measurePressToTv(flags.quick ? 10 : 60),
};

const unknown = named.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(
    `Unknown benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(", ")}.`,
  );
  process.exit(2);
}

const figures = { hardware: `${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}` };
for (const [name, measure] of Object.entries(BENCHMARKS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const start = performance.now();
  process.stderr.write(`Measuring ${name}… `);
  Object.assign(figures, await measure());
  console.error(`${Math.round((performance.now() - start) / 1000)} s`);
}
const lines = Object.entries(figures).map(
  ([name, value]) => `${name.padEnd(32)}${[value].flat().join(" to ")}`,
);
console.log(flags.json ? JSON.stringify(figures) : lines.join("\n"));
process.exit();
