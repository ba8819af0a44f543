import type { AnyGame } from "../kit/contract.ts";
import type { Options } from "../kit/options.ts";
import { refuse, type Refused } from "../refusal.ts";
import { inMode } from "./modes.ts";
import { recordFormatFor, modeOf } from "./record.ts";

interface Stamp {
  format: number;
  game: string;
  rulesVersion: number;
  options?: Options;
}

/**
 * The rules that a record was played by, if they are here. A game keeps every version up to its
 * latest, and its `setUp` is handed the record's. `installed` is the game with the record's id.
 */
export function rulesFor(record: Stamp, installed: AnyGame | undefined): AnyGame | Refused {
  return ifPlayedBy(record, inMode(installed, modeOf(record)));
}

/** Likewise, for a caller that has already found the record's mode. */
export function ifPlayedBy(record: Stamp, rules: AnyGame | undefined): AnyGame | Refused {
  const { format, game, rulesVersion } = record;
  const isKept =
    rules !== undefined &&
    format === recordFormatFor(rules, modeOf(record)) &&
    Number.isInteger(rulesVersion) &&
    rulesVersion >= 1 &&
    rulesVersion <= rules.rulesVersion;
  return isKept ? rules : refuse({ code: "match-unavailable", game, rulesVersion });
}
