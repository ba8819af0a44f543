import type { AnyGame } from "../kit/contract.ts";
import { refuse, type Refused } from "../refusal.ts";
import { RECORD_FORMAT } from "./record.ts";

interface Stamp {
  format: number;
  game: string;
  rulesVersion: number;
}

/**
 * The rules that a record was played by, if they are here. A game keeps every version up to its
 * latest, and its `setUp` is handed the record's. `installed` is the game with the record's id.
 */
export function rulesFor(record: Stamp, installed: AnyGame | undefined): AnyGame | Refused {
  const { format, game, rulesVersion } = record;
  const isKept =
    format === RECORD_FORMAT &&
    Number.isInteger(rulesVersion) &&
    rulesVersion >= 1 &&
    rulesVersion <= (installed?.rulesVersion ?? 0);
  return installed && isKept
    ? installed
    : refuse({ code: "match-unavailable", game, rulesVersion });
}
