import { loadRules, loadSentences } from "../server/games/load.ts";
import { FaultyGame, type GameFolder } from "../server/games/manifests.ts";
import { hasBots, type AnyGame } from "../shared/kit/contract.ts";
import { parseOptions, type Options } from "../shared/kit/options.ts";
import type { Row, SimulationReport } from "../shared/kit/simulation.ts";
import { sum } from "../shared/lists.ts";
import { usualSimulation } from "../shared/match/usual-simulation.ts";
import { makeSeed, Random, seedFromText } from "../shared/kit/random.ts";
import { en } from "../shared/text/en/index.ts";
import type { GameSentences } from "../shared/kit/sentences.ts";
import { parseCount, type Range } from "../shared/typed/numbers.ts";
import { gather, readGame, readMode, type GamesFlag } from "./games.ts";
import { bar, columns, showProgress } from "./terminal.ts";
import { accepted, FAILED_CHECK, oneLine, UsageError } from "./usage.ts";

export interface SimulateFlags extends GamesFlag {
  players?: string;
  matches?: string;
  rounds?: string;
  seed?: string;
  option?: string[];
  json?: true;
}

const COUNTS: Range = { min: 1, max: 1_000_000_000 };

const USUAL_WORDS: Pick<GameSentences, "figures" | "histogram"> = {
  figures: {
    matches: (count) => ["Matches", en.format.number(count)],
    medianMinutes: (minutes) => ["Median minutes", en.format.number(minutes, 1)],
    decisionsPerMinute: (rate) => ["Decisions a minute, at least", en.format.number(rate, 1)],
    longestWaitSeconds: (seconds) => ["Longest wait, in seconds", en.format.number(seconds, 1)],
    seat: (seat) => ["Seat", String(seat)],
    seatWinRates: (rate) => ["Wins", en.format.percent(rate, 1)],
  },
  histogram: "Minutes in a match",
};

export async function simulate(gameId: string, flags: SimulateFlags): Promise<void> {
  const game = readGame(gameId, gather(flags));
  try {
    await simulateIn(game, flags);
  } catch (error) {
    // A built game is minified, so its stack would tell nobody anything.
    if (!game.manifest.built || error instanceof UsageError || error instanceof FaultyGame)
      throw error;
    console.error(
      oneLine(`${gameId} threw ${String(error)}. Its npm test or game-night dev shows where.`),
    );
    process.exitCode = FAILED_CHECK;
  }
}

async function simulateIn(named: GameFolder, flags: SimulateFlags): Promise<void> {
  const { folder, pairs, modeRange } = readMode(named, flags.option);
  const [game, words] = await Promise.all([loadRules(folder), loadSentences(folder, "en")]);
  if (!game.simulation && !hasBots(game)) {
    throw new UsageError(`${named.id} has no bots, so it cannot be simulated.`);
  }
  const { box, simulation = usualSimulation(game) } = game;
  const seats = simulation.players ?? { min: box.minPlayers, max: box.maxPlayers };
  const players = countFlag("players", flags.players, seats) ?? box.minPlayers;
  const options = game.resolveOptions({
    ...simulation.defaults,
    ...accepted(parseOptions({ ...game.optionRanges, ...modeRange }, pairs)),
  });
  const count = countOf(folder.id, game, flags, options) ?? simulation.defaultCount;
  const seed = flags.seed ?? makeSeed();

  const progress = showProgress(count);
  const report = simulation.run({
    players,
    count,
    options,
    random: new Random(seedFromText(seed)),
    botRandom: new Random(seedFromText(`bots ${seed}`)),
    onProgress: progress.update,
  });
  progress.clear();
  const said = game.simulation ? words : { ...words, ...USUAL_WORDS };
  console.log(flags.json ? JSON.stringify(report.figures) : describe(report, said));
}

/** The usual simulation plays whole matches, and as many as make up the rounds that are asked for. */
function countOf(
  id: string,
  game: AnyGame,
  flags: SimulateFlags,
  { rounds }: Options,
): number | undefined {
  if (!game.simulation && typeof rounds === "number" && flags.matches === undefined) {
    const wanted = countFlag("rounds", flags.rounds, COUNTS);
    return wanted && Math.ceil(wanted / rounds);
  }
  const unit = game.simulation?.unit ?? "matches";
  const otherUnit = unit === "matches" ? "rounds" : "matches";
  if (flags[otherUnit] !== undefined) {
    throw new UsageError(`${id} is simulated in ${unit}. Use --${unit}, not --${otherUnit}.`);
  }
  return countFlag(unit, flags[unit], COUNTS);
}

function countFlag(name: string, typed: string | undefined, range: Range): number | undefined {
  return typed === undefined ? undefined : accepted(parseCount(typed, `number of ${name}`, range));
}

function describe({ figures, histogram }: SimulationReport, words: GameSentences): string {
  const table = Object.entries(figures).flatMap(([name, value]) =>
    typeof value === "number" ? [inWords(name, value, words)] : [],
  );
  const lists = Object.entries(figures).flatMap(([name, value]) =>
    typeof value === "number"
      ? []
      : [value.map((row, seat) => (typeof row === "number" ? { seat, [name]: row } : row))],
  );
  const counts = histogram.map(({ count }) => count);
  const bars = histogram.map(({ outcome, count }) => [
    String(outcome),
    en.format.percent(count / sum(counts), 2),
    bar(count / Math.max(...counts)),
  ]);
  return [
    words.title,
    columns(table, ["left", "right"]),
    ...lists.map((rows) => tabulate(rows, words)),
    words.histogram,
    columns(bars, ["right", "right", "left"]),
  ].join("\n\n");
}

function tabulate(rows: readonly Row[], words: GameSentences): string {
  const cells = rows.map((row) =>
    Object.entries(row).map(([name, value]) => inWords(name, value, words)),
  );
  const labels = cells[0]?.map(([label]) => label) ?? [];
  const values = cells.map((row) => row.map(([, value]) => value));
  return columns(
    [labels, ...values],
    labels.map(() => "right"),
  );
}

function inWords(
  name: string,
  value: number | string,
  words: GameSentences,
): [label: string, value: string] {
  const say = words.figures?.[name];
  return say && typeof value === "number" ? say(value) : [name, String(value)];
}
