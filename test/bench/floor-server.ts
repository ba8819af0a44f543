/**
 * The least that a Colyseus server must do for a set-up and a move: a lobby that outlives its matches, a
 * seed that every player adds to, a room for each match, and nothing shown before SQLite has it. It has
 * no tokens, timers, queues or recovery, never reads its store, and writes to its sockets as ours does.
 */
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { matchMaker, Room, Server, type Client, type IRoomCache } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { ClientSocket } from "../../server/rooms/client-socket.ts";
import { NEVER_MS } from "../../server/rooms/colyseus.ts";
import { openFile } from "../../server/store/sqlite-drivers.ts";
import { CONTENTS, type LobbyContent, type MatchContent } from "./floor-contents.ts";

const contents = CONTENTS[process.env.FLOOR as keyof typeof CONTENTS];

const db = openFile(join(process.env.DATA_DIR!, "store.sqlite"));
db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 10000;
  CREATE TABLE parties (id TEXT PRIMARY KEY, document TEXT);
  CREATE TABLE matches (id TEXT PRIMARY KEY, owner INTEGER, seed TEXT);
  CREATE TABLE log (match TEXT, number INTEGER, entry TEXT, PRIMARY KEY (match, number))`);
const saveParty = db.prepare("REPLACE INTO parties VALUES (?, ?)");
const insertMatch = db.prepare("INSERT INTO matches VALUES (?, 1, '')");
const addToSeed = db.prepare("UPDATE matches SET seed = seed || ? WHERE id = ?");
const append = db.prepare(
  "INSERT INTO log SELECT id, ?, ? FROM matches WHERE id = ? AND owner = 1",
);

class Lobby extends Room {
  private content!: LobbyContent;

  override onCreate(): void {
    const content = (this.content = contents.lobby());
    this.state = content.state;
    this.patchRate = NEVER_MS;
    let [opening, setup]: [Promise<IRoomCache>?, unknown?] = [];
    this.onMessage("start", () => {
      const id = randomUUID();
      setup = content.start(id);
      db.exec("BEGIN");
      saveParty.run([this.roomId, content.document()]);
      insertMatch.run([id]);
      db.exec("COMMIT");
      opening = matchMaker.createRoom("match", { id, setup });
      this.broadcastPatch();
    });
    this.onMessage("contribute", (_, { randomness, matchId }: Record<string, string>) => {
      addToSeed.run([randomness, matchId]);
    });
    // oxlint-disable-next-line typescript/no-misused-promises -- A request is answered with its promise.
    this.onMessage("enter-match", async () => ({
      reservation: await matchMaker.reserveSeatFor(await opening!, {}),
    }));
    this.onMessage("end-match", () => {
      content.end();
      this.broadcastPatch();
    });
  }

  override onJoin(client: Client): void {
    client.userData = new ClientSocket(client, this.clock);
    this.content.join();
  }
}

class Match extends Room {
  private content!: MatchContent;

  override onCreate({ id, setup }: { id: string; setup: unknown }): void {
    const content = (this.content = contents.match(setup));
    this.state = content.state;
    this.patchRate = NEVER_MS;
    let moves = 0;
    this.onMessage("act", (_, { action }: { action: unknown }) => {
      content.act(action);
      append.run([moves++, JSON.stringify(action), id]);
      this.broadcastPatch();
    });
  }

  override onJoin(client: Client): void {
    client.userData = new ClientSocket(client, this.clock);
    this.content.join();
    this.broadcastPatch();
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("lobby", Lobby);
server.define("match", Match);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
