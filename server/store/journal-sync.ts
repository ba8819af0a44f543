import { open } from "node:fs/promises";

const DELAY_MS = 1000;

/**
 * Has the system write SQLite's journal to disk soon after a query, on another thread. Left to a
 * checkpoint, that wait holds up every room.
 */
export class JournalSync {
  private readonly path: string;
  private timer: NodeJS.Timeout | undefined;

  constructor(databasePath: string) {
    // Closing a file drops the process's locks on it, but SQLite holds none on this one.
    this.path = `${databasePath}-wal`;
  }

  schedule(): void {
    if (this.timer) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      // A disk that fails this fails SQLite too, which reports it.
      this.sync().catch(() => undefined);
    }, DELAY_MS).unref();
  }

  private async sync(): Promise<void> {
    const journal = await open(this.path, "r+");
    await journal.datasync().finally(() => journal.close());
  }
}
