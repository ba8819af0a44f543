/** The confined process, which alone touches the record: `check SECONDS GAMES [URL]`. */
import { loadGames } from "../../server/games/gather.ts";
import { parseRecord, type Flaw } from "../../shared/match/parse-record.ts";
import { verifyRecord, type Checks } from "../../shared/match/verify.ts";
import { gather } from "../games.ts";
import { confine } from "./confine.ts";
import { readRecord } from "./read.ts";

/** An error may quote the other end, such as the names on its certificate. */
const LONGEST_CAUSE = 200;

export type Finding =
  | { checks: Checks }
  | { flaw: Flaw }
  | { unreadable: string }
  | { faultyGame: string };

async function check(games: string | undefined, url: string | undefined): Promise<Finding> {
  let json: string;
  try {
    json = await readRecord(url);
  } catch (error) {
    const { message, cause } = error as Error & { cause?: Error };
    return { unreadable: (cause?.message || message).slice(0, LONGEST_CAUSE) };
  }
  const { catalog, faults } = await loadGames(gather({ games }));
  const parsed = parseRecord(json, catalog);
  if (!("flaw" in parsed)) return { checks: verifyRecord(parsed.game, parsed.record) };
  const { flaw } = parsed;
  const fault = faults.find(({ id }) => flaw.code === "unavailable" && id === flaw.game);
  return fault ? { faultyGame: fault.message } : parsed;
}

const [seconds, games, url] = process.argv.slice(2);
await confine(Number(seconds), () => check(games, url));
