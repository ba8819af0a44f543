/** What server/rooms/colyseus.ts takes for granted. An upgrade that changes any of it fails here. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import type { Socket } from "node:net";
import { mock } from "node:test";
import { CloseCode, matchMaker, Protocol } from "@colyseus/core";
import { Reflection } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { MOST_RESERVATIONS } from "../../server/rooms/capacity.ts";
import { inputsOf } from "../../server/rooms/client-socket.ts";
import { cancelReservation } from "../../server/rooms/colyseus.ts";
import { PartyStore } from "../../server/store/parties.ts";
import type { Input } from "../../shared/kit/live/input.ts";
import { range } from "../../shared/lists.ts";
import type { Admission } from "../../shared/wire/protocol.ts";
import { createParty, startRace, waitOutAnotherRace, watch } from "../support/guests.ts";
import { openLive, startQuidditch } from "../support/live.ts";
import { reserveUnused } from "../support/reservations.ts";
import { useServer } from "../support/server.ts";
import { useTurns } from "../support/turns.ts";
import { until } from "../support/until.ts";

const MESSAGE_TOO_BIG = 1009;

describe("Colyseus", () => {
  const server = useServer({ tempo: 500 });

  it("lets no client create or join a room by itself", async () => {
    const { lobby } = await createParty(server);
    const client = new Client(server.url);
    await assert.rejects(client.create("party"), { code: 404 });
    await assert.rejects(client.joinOrCreate("match"), { code: 404 });
    await assert.rejects(client.joinById(lobby.room.roomId), { code: 404 });
    assert.equal((await matchMaker.query()).length, 1);
  });

  it("opens nothing to other origins", async () => {
    const { headers } = await server.post("api/parties", {}, { origin: "https://other.example" });
    assert.equal(headers.get("access-control-allow-origin"), null);
  });

  it("turns away a socket that has no reservation", async () => {
    const { lobby } = await createParty(server);
    for (const sessionId of ["guess", lobby.room.sessionId, "constructor", "__proto__"]) {
      const socket = new WebSocket(`${server.url}p/${lobby.room.roomId}?sessionId=${sessionId}`);
      assert.equal((await once(socket, "close"))[0], CloseCode.WITH_ERROR, sessionId);
    }
    assert.equal(await lobby.ask("add-bot"), undefined);
  });

  it("turns away a socket whose address cannot be read", async () => {
    const { lobby } = await createParty(server);
    const headers = {
      connection: "Upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": Buffer.alloc(16).toString("base64"),
    };
    const outcome = await new Promise((resolve) => {
      request(server.url, { path: "*%", headers })
        .on("upgrade", (_response, socket: Socket) => resolve(socket.destroy() && "upgraded"))
        .on("response", (response) => resolve(response.resume().statusCode))
        .end();
    });
    assert.equal(outcome, 400);
    assert.equal(await lobby.ask("add-bot"), undefined);
  });

  it("sends a state that outgrows its buffer whole, and prints nothing about it", async () => {
    const warn = mock.method(console, "warn");
    const ada = await createParty(server);
    const text = "🎲".repeat(300);
    for (const _ of range(8)) await ada.lobby.do("say", { text });
    const { lobby } = await ada.invite("Bo");
    warn.mock.restore();
    assert.deepEqual([lobby.state.chat.at(7)?.text, warn.mock.callCount()], [text, 0]);
  });

  it("describes a state once for all the rooms that have its kind", async () => {
    await createParty(server);
    const describeState = mock.method(Reflection, "encode");
    const { lobby } = await createParty(server, "Bo");
    describeState.mock.restore();
    assert.deepEqual([lobby.state.members[0]?.name, describeState.mock.callCount()], ["Bo", 0]);
  });

  it("runs no timer in an idle room", async () => {
    const { lobby } = await createParty(server);
    await lobby.catchUp();
    const { clock } = lobby.serverRoom!;
    const lastTick = clock.currentTime;
    await waitOutAnotherRace(server);
    await until(() => Date.now() > lastTick + 200);
    assert.equal(clock.currentTime, lastTick);
  });

  it("leaves a slow reader with every patch, and the right state", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    const release = bo.lobby.stall();
    for (const at of range(10)) await ada.lobby.do("say", { text: "ha".repeat(at + 1) });
    assert.equal(bo.lobby.state.chatCount, 0);
    release();
    await bo.lobby.catchUp();
    assert.deepEqual(bo.lobby.state, ada.lobby.state);
  });

  it("shows within 10 seconds that a player has dropped, though the socket never closed", async () => {
    const { tabs } = await startRace(server);
    const start = performance.now();
    tabs[1].stall();
    await until(() => tabs[0].state.seats[1]?.presence === "offline");
    assert.ok(performance.now() - start < 10_000);
    assert.ok(tabs[0].isOpen);
  });

  it("answers an unknown or refused plain message with a refusal, and stays open", async () => {
    const { lobby } = await createParty(server);
    for (const type of ["teleport", "__proto__", "constructor", "start"]) lobby.room.send(type);
    await lobby.do("add-bot");
    const badRequest = { code: "bad-request" };
    assert.deepEqual(
      lobby.messages.filter(({ type }) => type === "refusal").map(({ body }) => body),
      [badRequest, badRequest, badRequest, { code: "too-few-players", missing: 1 }],
    );
  });

  it("rejects an unknown request, and stays open", async () => {
    const { lobby } = await createParty(server);
    for (const type of ["teleport", "__proto__", "constructor"]) {
      await assert.rejects(lobby.room.request(type));
    }
    assert.equal(await lobby.ask("add-bot"), undefined);
  });

  it("reads a message just under 32 KB, and drops the sender of a larger one", async () => {
    const { lobby } = await createParty(server);
    assert.equal((await lobby.ask("say", { text: "x".repeat(32_700) }))?.code, "text-too-long");
    lobby.room.send("say", { text: "x".repeat(32_768) });
    assert.equal(await lobby.closed(), MESSAGE_TOO_BIG);
  });

  it("drops someone who floods a room, and nobody else", async () => {
    const { tabs, matchId } = await startRace(server);
    const flooder = await watch(server, matchId);
    for (const decision of range(250)) flooder.room.send("act", { decision });
    assert.equal(await flooder.closed(), CloseCode.WITH_ERROR);
    assert.equal(await tabs[0].roll(0), undefined);
  });

  it("counts messages afresh each second, although the room's clock has no timer", async () => {
    const { lobby } = await createParty(server);
    // Refusals publish nothing, so only the frames themselves can wind the clock.
    const burst = () => Promise.all(range(70).map(() => lobby.ask("start")));
    await burst();
    const nextSecond = Date.now() + 1000;
    await until(() => Date.now() > nextSecond);
    assert.ok((await burst()).every((refusal) => refusal?.code === "too-few-players"));
  });

  it("lets a garbage frame cost nobody but its sender", async () => {
    const { tabs, matchId } = await startRace(server);
    const kinds = [Protocol.ROOM_DATA, Protocol.ROOM_REQUEST, Protocol.ROOM_DATA_BYTES];
    const tails = [[], [0xdb, 0xff, 0xff, 0xff, 0x7f], [0xcb], [1, 0xa3, 97, 99, 116, 0xdc]];
    const frames = kinds.flatMap((kind) => tails.map((tail) => [kind, ...tail]));
    for (const frame of [[], [0xff], ...frames]) {
      const sender = await watch(server, matchId);
      sender.room.connection.send(Uint8Array.from(frame));
      await sender.close();
    }
    server.takeErrors();
    assert.equal(await tabs[0].roll(0), undefined);
  });

  it("lets no kind of frame from a watcher hold a live game's server up", async () => {
    const { ada, matchId } = await startQuidditch(server);
    await ada.lobby.do("pause-match", { matchId, on: true });
    const kinds = range(32).flatMap((kind) => [kind, kind | 0x80]);
    // As a length or a count, these are negative or huge.
    for (const tail of [
      [0, 0xff],
      [0xff, 0xff],
      [0xce, 0xff, 0xff, 0xff, 0x7f],
    ]) {
      const send = async (kind: number) => {
        const sender = await openLive(server, matchId);
        sender.room.connection.send(Uint8Array.of(kind, ...tail));
        await sender.close();
      };
      await Promise.all(kinds.map(send));
    }
    server.takeErrors();
    assert.equal((await server.get("healthz")).status, 200);
  });

  it("drops a client that asks for things, or only waits, and never says that it has joined", async () => {
    const { matchId } = await startRace(server);
    const arrive = async () => {
      const { body } = await server.post<Admission>(`api/matches/${matchId}/connections`);
      const { processId, roomId, sessionId } = body.reservation;
      const socket = new WebSocket(`${server.url}${processId}/${roomId}?sessionId=${sessionId}`);
      await once(socket, "message");
      return socket;
    };
    const [asker, idler] = [await arrive(), await arrive()];
    asker.send(Uint8Array.of(Protocol.ROOM_REQUEST, 1, 0xa1, 97));
    assert.equal((await once(asker, "close"))[0], CloseCode.WITH_ERROR);
    await once(idler, "close");
  });

  it("keeps a room that takes longer to open than an empty one may last", async () => {
    const ada = await createParty(server);
    await server.restart();
    const timers = mock.method(globalThis, "setTimeout");
    const loading = mock.method(
      PartyStore.prototype,
      "loadChat",
      async function (this: PartyStore, id: string) {
        loading.mock.restore();
        timers.mock.restore();
        // As if Colyseus's 15 seconds were up.
        for (const {
          arguments: [ring, ms],
        } of timers.mock.calls)
          if (ms === 15_000) ring?.();
        return this.loadChat(id);
      },
    );
    await (await ada.openLobby()).do("add-bot");
  });

  it("drops the sender of a frame that throws, and keeps the process alive", async () => {
    const { tabs, matchId } = await startRace(server);
    const sender = await watch(server, matchId);
    sender.serverRoom!.onMessage("trip", () => assert.fail("A fault in a handler"));
    sender.room.send("trip");
    assert.equal(await sender.closed(), CloseCode.WITH_ERROR);
    assert.equal(await tabs[0].roll(0), undefined);
  });

  it("stops without waiting for someone who has a reservation and never came", async () => {
    const { matchId } = await startRace(server);
    await server.post(`api/matches/${matchId}/connections`);
    const start = performance.now();
    await server.stop();
    assert.ok(performance.now() - start < 5000, "a reservation lasts 15 seconds");
  });

  it("keeps only so many unused reservations, the latest, and closes the room without them", async () => {
    const { tabs, matchId } = await startRace(server);
    const room = tabs[0].serverRoom!;
    const sessionIds = await reserveUnused(tabs[0], MOST_RESERVATIONS + 2);
    assert.deepEqual(
      sessionIds.slice(0, 3).map((id) => room.hasReservedSeat(id)),
      [false, false, true],
    );
    assert.equal(Object.keys(room["_reservedSeatTimeouts"] as object).length, MOST_RESERVATIONS);

    for (const tab of [await watch(server, matchId), ...tabs]) await tab.close();
    for (const id of sessionIds) cancelReservation(room, id);
    await until(() => !tabs[0].serverRoom);
  });

  it("tells everybody when the server stops", async () => {
    const { ada, tabs } = await startRace(server);
    await server.stop();
    assert.equal(await ada.lobby.closed(), CloseCode.SERVER_SHUTDOWN);
    assert.equal(await tabs[1].closed(), CloseCode.SERVER_SHUTDOWN);
  });
});

describe("A socket's backlog", () => {
  const server = useServer();
  const turns = useTurns();

  it("is read one message a turn, unless it is of inputs", async () => {
    const { matchId } = await startQuidditch(server);
    const tab = await openLive(server, matchId);
    const seen: number[] = [];
    tab.serverRoom?.clients
      .get(tab.room.sessionId)
      ?.ref.on("message", () => seen.push(turns.count));
    async function turnsToRead(send: () => void): Promise<number> {
      const release = tab.stall();
      range(20).forEach(send);
      release();
      await until(() => seen.length === 20);
      return new Set(seen.splice(0)).size;
    }
    assert.ok((await turnsToRead(() => tab.room.send("ping", 1))) >= 19);
    const input = tab.room.input();
    assert.ok((await turnsToRead(() => input.send())) <= 2);
  });
});

describe("An input that arrives by itself", () => {
  const server = useServer();

  /** Nobody takes a watcher's inputs, so they stay in its queue. */
  async function watchQuidditch() {
    const tab = await openLive(server, (await startQuidditch(server)).matchId);
    const client = tab.serverRoom!.clients.get(tab.room.sessionId)!;
    return { tab, ref: client.ref, queue: inputsOf(client) };
  }

  it("goes straight to the queue, and by way of Colyseus once that is long", async () => {
    const { tab, ref, queue } = await watchQuidditch();
    let counted = 0;
    ref.on("message", () => counted++);
    const handle = tab.room.input<Input>();
    // Each holds only what has changed, so both ways must share one decoder.
    const inputs = range(6).map((x) => ({ x, y: -3, boost: x > 1 }));
    for (const [at, input] of inputs.entries()) {
      Object.assign(handle.data, input);
      handle.send();
      await until(() => queue.size > at);
    }
    assert.equal(counted, 2);
    assert.deepEqual(queue.dropAllBut(0), inputs);
  });

  it("is not mistaken for the rest of another message", async () => {
    const { tab, ref, queue } = await watchQuidditch();
    const socket = Reflect.get(ref, "_socket") as Socket;
    const header = (length: number) => Buffer.of(0x82, 0x80 + length, 0, 0, 0, 0);
    const input = Buffer.concat([header(1), Buffer.of(Protocol.ROOM_INPUT_RELIABLE)]);
    socket.emit("data", input);
    assert.equal(queue.size, 1);
    socket.emit("data", header(input.length));
    socket.emit("data", input);
    assert.equal(await tab.closed(), CloseCode.WITH_ERROR);
    assert.equal(queue.size, 1);
  });
});
