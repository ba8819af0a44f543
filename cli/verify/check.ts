/** The confined process, which alone touches the record: `check SECONDS [URL]`. */
import { loadCatalog } from "../../server/games/load.ts";
import { parseRecord, type Flaw } from "../../shared/match/parse-record.ts";
import { verifyRecord, type Checks } from "../../shared/match/verify.ts";
import { GAMES_FOLDER } from "../games.ts";
import { confine } from "./confine.ts";
import { readRecord } from "./read.ts";

/** An error may quote the other end, such as the names on its certificate. */
const LONGEST_CAUSE = 200;

export type Finding = { checks: Checks } | { flaw: Flaw } | { unreadable: string };

async function check(url: string | undefined): Promise<Finding> {
  let json: string;
  try {
    json = await readRecord(url);
  } catch (error) {
    const { message, cause } = error as Error & { cause?: Error };
    return { unreadable: (cause?.message || message).slice(0, LONGEST_CAUSE) };
  }
  const parsed = parseRecord(json, await loadCatalog(GAMES_FOLDER));
  return "flaw" in parsed ? parsed : { checks: verifyRecord(parsed.game, parsed.record) };
}

const [seconds, url] = process.argv.slice(2);
await confine(Number(seconds), () => check(url));
