import type { LogEvent } from "kysely";
import type { Db } from "./tables.ts";

/** SQLite or PostgreSQL, with its schema up to date. */
export interface Engine {
  readonly db: Db;
  /** Ends a SELECT whose rows must not change before the statement has been committed. */
  readonly rowLock: string;
}

export type QueryLog = (event: LogEvent) => void;
