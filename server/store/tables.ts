import type { Generated, Kysely } from "kysely";
import type { MatchStatus } from "../../shared/match/record.ts";
import type { ClubTables } from "./clubs/tables.ts";

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;

/** The database as Kysely sees it. Documents are JSON text, and times are ISO 8601 text. */
export interface Tables extends ClubTables {
  parties: {
    id: string;
    code: string;
    /** Raised each time that a room is revived. Only the room with this number may write. */
    owner: Generated<number>;
    /** 1 while it is listed and has a match running. */
    is_on_show: Generated<number>;
    visited_at: string;
    document: string;
  };
  chat: {
    party_id: string;
    number: number;
    name: string;
    badge: number;
    text: string;
    receipt: string | null;
  };
  /** Those before a party's latest, numbered from 0. */
  sittings: { party_id: string; number: number; id: string; document: string };
  /** A party's own. `key` is the same for all that people would read as one prompt. */
  prompts: {
    party_id: string;
    number: number;
    game_id: string;
    key: string;
    text: string;
    member_id: number;
    is_from_pack: number;
  };
  /** Those that a party has seen, built-in ones too. The one dealt last has the highest `turn`. */
  dealt_prompts: { party_id: string; game_id: string; key: string; turn: number };
  matches: {
    id: string;
    party_id: string;
    owner: Generated<number>;
    status: MatchStatus;
    /** Of the record, as it was written. */
    format: number;
    setup: string;
    /** The seats whose randomness is waited for before the first room opens. */
    awaited_seats: string;
    started_at: string;
    ended_at: string | null;
    result: string | null;
    next_id: string | null;
    /** 1 if a fault in its game keeps it from going on. */
    is_faulty: Generated<number>;
  };
  log: { match_id: string; number: number; entry: string };
  /** One row, written only to see whether writing works. */
  health: { id: number; checked_at: string };
}
