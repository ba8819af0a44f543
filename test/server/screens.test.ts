import assert from "node:assert/strict";
import { COMMAND_NAMES } from "../../shared/party/commands.ts";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import { createParty, MatchTab, startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { showOnTv, switchOn } from "../support/tv.ts";
import { until } from "../support/until.ts";

describe("A shared screen", () => {
  const server = useServer();

  async function partyOnTv() {
    const ada = await createParty(server, "Ada", { age: "117" });
    return { ada, ...(await showOnTv(server, ada.membership.code)) };
  }

  it("holds a token of its own, which is not stored, and is no member", async () => {
    const { ada, pass, tab } = await partyOnTv();
    assert.notEqual(pass.token, ada.membership.token);
    assert.ok(!JSON.stringify(server.stored()).includes(pass.token));
    assert.deepEqual(
      tab.state.members.map(({ name }) => name),
      ["Ada"],
    );
  });

  it("can send no command", async () => {
    const { tab } = await partyOnTv();
    const before = server.stored();
    for (const name of [...COMMAND_NAMES, "say", "contribute", "delete-party"]) {
      assert.deepEqual(await tab.ask(name, { on: true, text: "Hi" }), { code: "not-a-member" });
    }
    assert.deepEqual(server.stored(), before);
  });

  it("is told no age, and nothing that is private", async () => {
    const { tab } = await partyOnTv();
    await tab.catchUp();
    assert.doesNotMatch(JSON.stringify(tab.states), /"age"|:"?117\b/);
    assert.deepEqual(tab.messages, []);
  });

  it("outlasts a lock, a change of code and a restart, which keep new screens out", async () => {
    const { ada, pass, tab } = await partyOnTv();
    await ada.lobby.do("lock", { on: true });
    await ada.lobby.do("change-code");
    const { code } = ada.lobby.state;
    await until(() => tab.state.code === code);
    await server.restart();

    assert.equal((await switchOn(server, pass)).state.code, code);
    const ask = async (at: string) => (await server.post(`api/parties/${at}/screens`)).body.refusal;
    assert.equal((await ask(pass.code))?.code, "no-such-party");
    assert.equal((await ask(code))?.code, "party-locked");
  });

  it("opens a party whose host is the first to join", async () => {
    const { pass, tab } = await showOnTv(server);
    assert.deepEqual([tab.state.hostId, tab.state.members], [0, []]);
    for (const name of ["Ada", "Bo"]) {
      await server.post(`api/parties/${pass.code}/members`, { name, age: "30" });
    }
    await until(() => tab.state.members.length === 2);
    assert.equal(tab.state.members.find(({ id }) => id === tab.state.hostId)?.name, "Ada");
  });

  it("is shut out of the party and its matches when the host disconnects it", async () => {
    const { ada, matchId } = await startRace(server);
    const { pass, tab } = await showOnTv(server, ada.membership.code);
    const [path, request] = [`api/matches/${matchId}/connections`, { token: pass.token }];
    const match = await new MatchTab().connect(server, path, request);
    assert.deepEqual(await match.roll(0), { code: "only-watching" });
    await ada.lobby.do("end-match", { matchId });
    await until(() => match.state.status === "abandoned");

    await ada.lobby.do("disconnect-screens");
    for (const each of [tab, match]) assert.equal(await each.closed(), CLOSE_CODES.notAMember);
    assert.equal(ada.lobby.state.hasScreen, false);
    const { body } = await server.post("api/connections", request);
    assert.equal(body.refusal?.code, "not-a-member");
  });

  it("is known to the phones for as long as it is on", async () => {
    const { ada, tab } = await partyOnTv();
    await until(() => ada.lobby.state.hasScreen);
    await tab.close();
    await until(() => !ada.lobby.state.hasScreen);
  });

  it("is audible when it says so, which no phone can say for it", async () => {
    const { ada, pass, tab } = await partyOnTv();
    await ada.lobby.ask("sound", { on: true });
    assert.equal(ada.lobby.state.isScreenAudible, false);
    for (const on of [true, false, true]) {
      await tab.do("sound", { on });
      await until(() => ada.lobby.state.isScreenAudible === on);
    }
    await tab.close();
    assert.equal((await switchOn(server, pass)).state.isScreenAudible, false);
  });
});
