import assert from "node:assert/strict";
import type { ColyseusRoom } from "../../server/rooms/colyseus-room.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { createParty, playOut, ROLL, startRace, watch } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import type { Tab } from "../support/tabs.ts";

describe("A refusal changes nothing", () => {
  const server = useServer();

  async function assertRefused(tab: Tab<object>, type: string, sent: unknown, refusal: Refusal) {
    await tab.catchUp();
    await server.awaitContributions();
    const before = { stored: server.stored(), state: tab.state };
    assert.deepEqual(await tab.ask(type, sent), refusal, type);
    // A job that is granted publishes, so a change hidden in the room's memory would show now.
    await (tab.serverRoom as ColyseusRoom).refresh();
    await tab.catchUp();
    assert.deepEqual({ stored: server.stored(), state: tab.state }, before);
  }

  const firstRoll = { decision: 0, action: ROLL };

  it("for a roll out of turn", async () => {
    const { tabs } = await startRace(server);
    await assertRefused(tabs[1], "act", firstRoll, { code: "not-your-turn" });
  });

  it("for an answer to a decision that has not come up", async () => {
    const { tabs } = await startRace(server);
    await assertRefused(tabs[0], "act", { decision: 1, action: ROLL }, { code: "not-your-turn" });
  });

  it("for a roll by someone with the watch link", async () => {
    const { matchId } = await startRace(server);
    await assertRefused(await watch(server, matchId), "act", firstRoll, { code: "only-watching" });
  });

  it("for a roll by a member of the audience", async () => {
    const { ada } = await startRace(server);
    const cy = await ada.invite("Cy");
    await assertRefused(await cy.openMatch(), "act", firstRoll, { code: "only-watching" });
  });

  it("for a roll that is sent again when the seat's next turn has come", async () => {
    const { tabs } = await startRace(server);
    await tabs[0].do("act", firstRoll);
    await tabs[1].do("act", firstRoll);
    await assertRefused(tabs[0], "act", firstRoll, { code: "already-answered" });
  });

  it("for the second half of a double tap", async () => {
    const { tabs, matchId } = await startRace(server);
    const answers = await Promise.all([tabs[0].roll(0), tabs[0].roll(0)]);
    assert.deepEqual(answers, [undefined, { code: "already-answered" }]);
    assert.deepEqual(server.movers(matchId), [0]);
    assert.equal(tabs[0].state.eventCount, 1);
  });

  it("for a player who names their own dice", async () => {
    const { tabs } = await startRace(server);
    const loaded = { decision: 0, action: { ...ROLL, dice: [6, 6] } };
    await assertRefused(tabs[0], "act", loaded, { code: "illegal-action" });
  });

  it("for a message of the wrong shape", async () => {
    const { ada, tabs } = await startRace(server);
    const refusal = { code: "bad-request" } as const;
    for (const sent of [undefined, null, "roll", [], { decision: "0", action: ROLL }]) {
      await assertRefused(tabs[0], "act", sent, refusal);
    }
    await assertRefused(ada.lobby, "say", { text: 7 }, refusal);
    await assertRefused(ada.lobby, "set-turn-timer", { seconds: 1 }, refusal);
  });

  it("for a roll after the result", async () => {
    const { ada, tabs } = await startRace(server, { fuel: "5" });
    await playOut(tabs);
    await ada.lobby.catchUp();
    const late = { decision: tabs[0].state.seats[0]?.decision, action: ROLL };
    await assertRefused(tabs[0], "act", late, { code: "match-over" });
  });

  it("for a roll after the host has ended the match", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await ada.lobby.do("end-match", { matchId });
    await assertRefused(tabs[0], "act", firstRoll, { code: "match-over" });
  });

  it("for a guest who does the host's work in the lobby", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await ada.lobby.do("add-bot");
    const work = {
      "add-bot": {},
      "remove-bot": { memberId: ada.lobby.state.members[2]?.id },
      "pick-game": { gameId: "space-race" },
      "set-option": { key: "fuel", value: "5" },
      "set-turn-timer": { seconds: 0 },
      start: {},
    };
    for (const [type, sent] of Object.entries(work)) {
      await assertRefused(bo.lobby, type, sent, { code: "host-only" });
    }
  });

  it("for a guest who ends or resets the match", async () => {
    const { bo, matchId } = await startRace(server);
    await assertRefused(bo.lobby, "end-match", { matchId }, { code: "host-only" });
    await assertRefused(bo.lobby, "reset-match", { matchId }, { code: "host-only" });
  });

  it("for a start with too few players", async () => {
    const ada = await createParty(server);
    await assertRefused(ada.lobby, "start", {}, { code: "too-few-players", missing: 1 });
  });

  it("for a second start, or a second reset of the same match", async () => {
    const { ada, matchId } = await startRace(server);
    await assertRefused(ada.lobby, "start", {}, { code: "game-under-way" });
    await ada.lobby.do("reset-match", { matchId });
    await assertRefused(ada.lobby, "reset-match", { matchId }, { code: "match-over" });
  });

  it("for a chat message that is blank, or one character too long", async () => {
    const { lobby } = await createParty(server);
    const field = "message";
    await assertRefused(lobby, "say", { text: " " }, { code: "text-missing", field });
    const text = "x".repeat(301);
    await assertRefused(lobby, "say", { text }, { code: "text-too-long", field, limit: 300 });
  });
});
