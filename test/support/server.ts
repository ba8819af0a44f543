/** The real server, in this process, on loopback and a SQLite file of its own. */
import assert from "node:assert/strict";
import { join } from "node:path";
import type { RequestHandler } from "express";
import { pino } from "pino";
import type { Gate } from "../../server/http/outsiders.ts";
import { startServer, type RunningServer } from "../../server/server.ts";
import { parseSettings, type TypedSettings } from "../../server/settings.ts";
import type { TunnelState } from "../../server/signpost.ts";
import { DATABASE_FILE } from "../../server/store/sqlite.ts";
import { openFile } from "../../server/store/sqlite-drivers.ts";
import type { SqliteFile } from "../../server/store/sqlite-file.ts";
import type { Catalog } from "../../shared/kit/contract.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { catalog as everyGame } from "./catalog.ts";
import { temporaryFolder } from "./folders.ts";
import { until } from "./until.ts";

export interface ServerOptions extends TypedSettings {
  /** How many times faster than real time bots and turn timers run. */
  tempo?: number;
  /** Serves the pages. There are none by default. */
  client?: RequestHandler;
  /** Every game in the project, by default. */
  catalog?: Catalog;
}

export interface Reply<Body> {
  status: number;
  headers: Headers;
  body: Body & { refusal?: Refusal };
}

const WARN = 40;

const noPages: RequestHandler = (_request, response) => void response.status(404).json({});

/** Gives each test of the enclosing `describe` a fresh server, which must log no error. */
export function useServer(options: ServerOptions = {}): TestServer {
  const server = new TestServer();
  beforeEach(() => server.start({ dataDir: temporaryFolder(), ...options }));
  afterEach(async function () {
    await server.stop();
    const errors = server.takeErrors();
    if (this.currentTest?.isPassed()) assert.deepEqual(errors, []);
  });
  return server;
}

export class TestServer {
  /** Ends in a slash, and changes with each restart that names no `port`. */
  url = "";
  /** Every line that it has logged, of any level. */
  readonly logged: string[] = [];
  private options: ServerOptions = {};
  private running: RunningServer | undefined;
  private file!: SqliteFile;
  private readonly errors: string[] = [];

  async start(options: ServerOptions): Promise<void> {
    this.options = options;
    const { tempo, client = noPages, catalog = everyGame, ...typed } = options;
    const settings = parseSettings({ port: "0", ...typed, host: "127.0.0.1" });
    const logger = pino({ level: "trace" }, { write: (line) => this.note(line) });
    this.running = await startServer(settings, { catalog, client, logger, tempo });
    this.url = this.running.localUrl.replace("localhost", "127.0.0.1");
    this.file = openFile(join(settings.dataDir, DATABASE_FILE));
  }

  async stop(): Promise<void> {
    const { running } = this;
    if (!running) return;
    this.running = undefined;
    this.file.close();
    await running.stop();
  }

  /** Starts again on the same data. */
  async restart(changes: ServerOptions = {}): Promise<void> {
    await this.stop();
    await this.start({ ...this.options, ...changes });
  }

  get gate(): Gate {
    return this.running?.gate ?? assert.fail("The server is not running");
  }

  showTunnel(state: TunnelState): void {
    this.running?.showTunnel(state);
  }

  /** The warnings and errors logged since the last call, for a test that expects some. */
  takeErrors(): string[] {
    return this.errors.splice(0);
  }

  async get<Body = object>(path: string, headers = {}): Promise<Reply<Body>> {
    return replyOf(await fetch(this.url + path, { headers }));
  }

  /** Sends text as it is, and anything else as JSON. */
  async post<Body = object>(path: string, sent: unknown = {}, headers = {}): Promise<Reply<Body>> {
    const response = await fetch(this.url + path, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: typeof sent === "string" ? sent : JSON.stringify(sent),
    });
    return replyOf(response);
  }

  /** A match's record, as anybody may read it. */
  async record(matchId: string): Promise<Partial<MatchRecord>> {
    return (await this.get<MatchRecord>(`api/matches/${matchId}`)).body;
  }

  /** Runs a statement on the server's file, behind its back. */
  sql<Row = object>(statement: string, ...values: unknown[]): Row[] {
    return this.file.prepare(statement).all(values) as Row[];
  }

  /**
   * Takes the file's write lock, as another program might.
   * @returns a function that lets go of it
   */
  lock(): () => void {
    this.file.exec("BEGIN IMMEDIATE");
    return () => this.file.exec("ROLLBACK");
  }

  /** Guests contribute a moment after a start, and each changes the stored set-up. */
  async awaitContributions(): Promise<void> {
    const query = `SELECT 1 FROM matches, json_each(awaited_seats) AS seat
      WHERE status = 'playing' AND owner = 0 AND setup -> 'contributions' ->> seat.value = ''`;
    await until(() => this.sql(query).length === 0);
  }

  /** Every row in the store, to compare before and after. */
  stored(): object {
    const tables = ["parties", "chat", "matches", "log"];
    return Object.fromEntries(tables.map((name) => [name, this.sql(`SELECT * FROM ${name}`)]));
  }

  /** The seats that have acted in a match so far, in order. */
  movers(matchId: string): number[] {
    const query = "SELECT entry ->> 'seat' AS seat FROM log WHERE match_id = ? ORDER BY number";
    return this.sql<{ seat: number }>(query, matchId).map(({ seat }) => seat);
  }

  private note(line: string): void {
    this.logged.push(line);
    const { level } = JSON.parse(line) as { level: number };
    if (level >= WARN) this.errors.push(line);
  }
}

async function replyOf<Body>(response: Response): Promise<Reply<Body>> {
  const { status, headers } = response;
  return { status, headers, body: (await response.json()) as Reply<Body>["body"] };
}
