import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { modeOf, type MatchRecord } from "../../shared/match/record.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { assertVerifies, fixture, openStored, readFixture } from "../support/fixtures.ts";
import { Guest, playOut } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { showOnTv } from "../support/tv.ts";
import { until } from "../support/until.ts";

interface KeptParty extends Pick<PartyView, "history" | "scoreboard"> {
  members: [Membership, Membership];
  underWay: { id: string; view: object };
}

const records = readdirSync(fixture("records")).map(
  (name) => readFixture(`records/${name}`) as MatchRecord,
);

describe("A recorded match", () => {
  for (const record of records) {
    const rules = `${record.game} (${modeOf(record)}, version ${record.rulesVersion})`;
    it(`of ${rules} still verifies, and replays to its result`, () => assertVerifies(record));
  }
});

describe("A database from an earlier evening", () => {
  const server = useServer();
  const kept = readFixture("party.json") as KeptParty;
  const [ada, bo] = [new Guest(server, kept.members[0]), new Guest(server, kept.members[1])];

  beforeEach(async () => {
    await openStored(server, ".");
    for (const guest of [ada, bo]) await guest.openLobby();
  });

  it("shows the party as it was left", () => {
    const { members, snacks, snackPennies, chat, games, history, scoreboard } = ada.lobby.state;
    assert.deepEqual(
      members.map(({ name }) => name),
      ["Ada", "Bo"],
    );
    assert.deepEqual(
      snacks.map(({ description }) => description),
      ["Crisps", "Crème brûlée"],
    );
    assert.equal(snackPennies, 650);
    assert.deepEqual(
      chat.map(({ text }) => text),
      ["Welcome!", "Ready 🎲"],
    );
    assert.equal(games.at(-1)?.title, "Pictionary");
    assert.deepEqual([history, scoreboard], [kept.history, kept.scoreboard]);
  });

  it("has the party unlisted and on no screen, until its host says otherwise", async () => {
    const { isListed, isCodeHidden, hasScreen, code } = ada.lobby.state;
    assert.deepEqual([isListed, isCodeHidden, hasScreen], [false, false, false]);
    await ada.openMatch();
    assert.deepEqual((await server.get("api/matches")).body, []);

    await ada.lobby.do("list", { on: true });
    assert.equal((await server.get<object[]>("api/matches")).body.length, 1);
    assert.ok((await showOnTv(server, code)).tab.state.hasScreen);
  });

  it("serves the record of each finished match", async () => {
    const played = records.filter(({ id }) => kept.history.some((past) => past.id === id));
    assert.equal(played.length, 5);
    for (const record of played) assert.deepEqual(await server.record(record.id), record);
  });

  it("lets the match under way go on to a result", async () => {
    const tabs = [await ada.openMatch(), await bo.openMatch()] as const;
    assert.equal(ada.matchId, kept.underWay.id);
    assert.deepEqual(tabs[0].state.view, kept.underWay.view);
    await playOut(tabs);
    await until(() => ada.lobby.state.sitting?.status === "finished");
    assert.equal(ada.lobby.state.history.length, kept.history.length + 1);
  });
});
