import { readFile } from "node:fs/promises";
import * as z from "zod/mini";
import { GAME_IDS, gameById } from "../shared/games/catalog.ts";
import { RECORD_FORMAT, type MatchRecord } from "../shared/match/record.ts";
import { verifyRecord, type CheckName } from "../shared/match/verify.ts";
import { en } from "../shared/text/en/index.ts";
import { UsageError } from "./usage.ts";

const FAILED_CHECK = 1;
const PATIENCE_MS = 20_000;
/** The other two need a browser that was there. */
const CHECKS: CheckName[] = ["commitment", "seed", "log", "result"];

const hex = z.string().check(z.regex(/^[0-9a-f]{64}$/));

/** Only as much as it takes to begin. What is wrong beyond that fails a check. */
const RecordShape = z.looseObject({
  format: z.literal(RECORD_FORMAT),
  game: z.literal(GAME_IDS),
  rulesVersion: z.int(),
  seats: z.array(z.object({})).check(z.maxLength(50)),
  options: z.looseObject({}),
  secret: hex,
  commitment: hex,
  contributions: z.array(z.string()),
  seed: hex,
  log: z.array(z.looseObject({})),
});

export async function verify(source: string): Promise<void> {
  const record = parseRecord(await read(source), source);
  const game = gameById(record.game);
  if (record.rulesVersion > game.rulesVersion) {
    throw new UsageError("That match was played by newer rules. Upgrade Game Night to check it.");
  }
  const checks = verifyRecord(game, record);
  for (const name of CHECKS) {
    const verdict = checks[name];
    const words = en.fairness.checks[name];
    if (verdict === undefined) console.log(`- ${words.unchecked}`);
    else console.log(verdict ? `✓ ${words.passed}` : `✗ ${words.failed}`);
  }
  const hasPassed = CHECKS.every((name) => checks[name]);
  console.log(hasPassed ? en.fairness.passed : en.fairness.failed);
  if (!hasPassed) process.exitCode = FAILED_CHECK;
}

/** A file, the record's address, or the match's watch link. */
async function read(source: string): Promise<string> {
  try {
    if (!/^https?:\/\//i.test(source)) return await readFile(source, "utf8");
    const url = source.replace(/\/watch\/(\w+)\/?([?#].*)?$/, "/api/matches/$1");
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.text();
  } catch (error) {
    const { message, cause } = error as Error & { cause?: Error };
    throw new UsageError(`Cannot read "${source}": ${cause?.message ?? message}.`);
  }
}

function parseRecord(json: string, source: string): MatchRecord {
  let parsed: { status?: unknown; format?: unknown } | null;
  try {
    parsed = JSON.parse(json.replace(/^\uFEFF/, "")) as typeof parsed;
  } catch {
    throw new UsageError(`"${source}" is not a match's record: it is not JSON.`);
  }
  if (parsed?.status === "playing") {
    throw new UsageError("That match is still being played. Its secret is revealed when it ends.");
  }
  if (Number(parsed?.format) > RECORD_FORMAT) {
    throw new UsageError("That record is from a newer version. Upgrade Game Night to check it.");
  }
  const [issue] = RecordShape.safeParse(parsed).error?.issues ?? [];
  if (!issue) return parsed as MatchRecord;
  const field = issue.path.join(".") || "content";
  throw new UsageError(`"${source}" is not a match's record: its ${field} is missing or wrong.`);
}
