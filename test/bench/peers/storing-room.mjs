// The least that a stock Colyseus server can do for what Game Night promises: a lobby that outlives
// its matches, a seed that every player adds to, a room for each match, and nothing shown before
// SQLite has it. It has no rules, no tokens, no timers and no checks.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { join } from "node:path";
import { matchMaker, Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import Database from "libsql";

const db = new Database(join(process.env.DATA_DIR, "store.sqlite"));
db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 10000;
  CREATE TABLE matches (id TEXT PRIMARY KEY, seed TEXT);
  CREATE TABLE log (match TEXT, number INTEGER, entry TEXT, PRIMARY KEY (match, number))`);
const insertMatch = db.prepare("INSERT INTO matches VALUES (?, '')");
const addToSeed = db.prepare("UPDATE matches SET seed = seed || ? WHERE id = ?");
const append = db.prepare("INSERT INTO log VALUES (?, ?, ?)");

/** A patch is sent when there is one, so no room needs its timer. */
const NEVER_MS = 2 ** 31 - 1;
const LobbyState = schema({ matchId: t.string() });
const MatchState = schema({ moves: t.uint16(), latest: t.string() });

class Lobby extends Room {
  onCreate() {
    this.state = new LobbyState({ matchId: "" });
    this.patchRate = NEVER_MS;
    let opening;
    this.onMessage("start", () => {
      const id = randomUUID();
      insertMatch.run(id);
      opening = matchMaker.createRoom("match", { id });
      this.state.matchId = id;
      this.broadcastPatch();
    });
    this.onMessage("contribute", (_, sent) => void addToSeed.run(sent.randomness, sent.matchId));
    // oxlint-disable-next-line typescript/no-misused-promises -- A request is answered with its promise.
    this.onMessage("enter-match", async () => ({
      reservation: await matchMaker.reserveSeatFor(await opening, {}),
    }));
  }
}

class Match extends Room {
  onCreate({ id }) {
    const state = (this.state = new MatchState({ moves: 0, latest: "" }));
    this.patchRate = NEVER_MS;
    this.onMessage("act", (_, { action }) => {
      const entry = JSON.stringify(action);
      append.run(id, state.moves, entry);
      state.latest = `${state.moves++}: ${entry}`;
      this.broadcastPatch();
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("lobby", Lobby);
server.define("match", Match);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${http.address().port}/`);
