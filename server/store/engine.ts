import type { Kysely, LogEvent } from "kysely";
import type { Tables } from "./tables.ts";

/** SQLite or PostgreSQL, with its schema up to date. */
export interface Engine {
  readonly db: Kysely<Tables>;
  /** Ends a SELECT whose rows must not change before the statement has been committed. */
  readonly rowLock: string;
}

export type QueryLog = (event: LogEvent) => void;
