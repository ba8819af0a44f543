import pg from "pg";
import { UnusableStore } from "./faults.ts";

/** Any number that other programs are unlikely to lock. */
export const SERVER_LOCK = 0x6761_6d65;
export const LOCK_NOT_AVAILABLE = "55P03";
const RETRY_MS = 1000;

/** The lock of a killed server takes a moment to go. That of a lost machine would take hours. */
const SESSION = `SET lock_timeout = 2000;
  SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3`;

/**
 * Servers that do not share a Redis would keep taking each other's rooms over. The lock goes with
 * its connection, so it is taken again after an outage.
 *
 * @returns a function that lets go of it
 */
export async function lockDatabase(
  settings: pg.ClientConfig,
  isShared: boolean,
): Promise<() => Promise<void>> {
  let holder: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let isWanted = true;

  async function take(): Promise<void> {
    const client = (holder = new pg.Client(settings).on("error", () => undefined));
    try {
      await client.connect();
      await client.query(SESSION);
      await client.query(`SELECT pg_advisory_lock${isShared ? "_shared" : ""}(${SERVER_LOCK})`);
    } catch (error) {
      await client.end();
      if ((error as pg.DatabaseError).code !== LOCK_NOT_AVAILABLE) throw error;
      throw new UnusableStore(
        "Another server has the database at DATABASE_URL open. Stop it, or give both the same REDIS_URL.",
      );
    }
    client.once("end", takeAgain);
  }

  function takeAgain(): void {
    if (isWanted) retry = setTimeout(() => void take().catch(takeAgain), RETRY_MS);
  }

  await take();
  return () => {
    isWanted = false;
    clearTimeout(retry);
    return holder.end();
  };
}
