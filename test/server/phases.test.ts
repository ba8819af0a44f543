import assert from "node:assert/strict";
import type { AnyGame } from "../../shared/kit/contract.ts";
import { makeSeed } from "../../shared/kit/random.ts";
import { range } from "../../shared/lists.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { MatchView, SecretMessage } from "../../shared/match/schema.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import { verifyRecord } from "../../shared/match/verify.ts";
import type { ScreenPass } from "../../shared/wire/protocol.ts";
import { createParty, MatchTab, watch, type Guest } from "../support/guests.ts";
import { useServer, type TestServer } from "../support/server.ts";
import { counting } from "../support/small-games.ts";
import { until } from "../support/until.ts";
import whispers, { type Whispers, type WhispersView } from "../support/whispers/rules.ts";

const catalog = new Map<string, AnyGame>([
  ["whispers", whispers],
  ["counting", { ...counting({ box: { maxPlayers: 2 } }), modes: new Map([["hushed", whispers]]) }],
]);

/** The first is the host. Fan is a member with no seat. */
async function start(server: TestServer, seats: number) {
  const players = [await createParty(server, "Player 0")];
  const [host] = players as [Guest];
  for (const seat of range(seats).slice(1)) players.push(await host.invite(`Player ${seat}`));
  const fan = await host.invite("Fan", { watch: true });
  await host.lobby.do("start");
  const tabs = await Promise.all(players.map((player) => player.openMatch()));
  await Promise.all(tabs.map((tab) => tab.catchUp()));
  return { host, players, fan, tabs, matchId: host.matchId };
}

async function openTv(server: TestServer, { membership, matchId }: Guest): Promise<MatchTab> {
  const { body } = await server.post<ScreenPass>(`api/parties/${membership.code}/screens`);
  return new MatchTab().connect(server, `api/matches/${matchId}/connections`, {
    token: body.token,
  });
}

const viewOn = (tab: MatchTab) => (unpackView(tab.state) as MatchView<WhispersView>).view;
const whisper = (tab: MatchTab, word: string) => tab.do("act", { decision: 0, action: { word } });
const vote = (tab: MatchTab, choice: number) => tab.ask("vote", { key: 2, choice });
const secretsOn = ({ messages }: MatchTab) =>
  messages.filter(({ type }) => type === "secret").map(({ body }) => body as SecretMessage);
const passwordOn = (tab: MatchTab) =>
  (secretsOn(tab).at(-1)!.secret as { password: string }).password;
const hasHeard = (tab: MatchTab, words: string) => Buffer.concat(tab.frames).includes(words);

async function reachVote(tabs: MatchTab[]): Promise<void> {
  await Promise.all(tabs.map((tab, seat) => whisper(tab, `word ${seat}`)));
  await until(() => tabs.every((tab) => tab.state.ballot));
}

describe("A seat's secret", () => {
  const server = useServer({ catalog });

  it("is in the frames of its own player, and of no other seat, fan, TV or watcher", async () => {
    const { host, fan, tabs, matchId } = await start(server, 3);
    const onlookers = [
      await fan.openMatch(),
      await openTv(server, host),
      await watch(server, matchId),
    ];
    await whisper(tabs[0]!, "marmalade");
    const everybody = [...tabs, ...onlookers, await watch(server, matchId)];
    await Promise.all(everybody.map((tab) => tab.catchUp()));

    const hearers = (words: string) => everybody.filter((tab) => hasHeard(tab, words));
    for (const tab of tabs) assert.deepEqual(hearers(passwordOn(tab)), [tab]);
    assert.deepEqual(hearers("marmalade"), [tabs[0]]);
    assert.doesNotMatch(JSON.stringify(await server.record(matchId)), /marmalade|password/);
  });

  it("comes before its patch, names its step, and comes again only when it changes", async () => {
    const { tabs } = await start(server, 3);
    const [first, second] = tabs as [MatchTab, MatchTab];
    await whisper(second, "one");
    await first.catchUp();
    const stepsAtArrival: number[] = [];
    first.room.onMessage("secret", ({ step }: SecretMessage) =>
      stepsAtArrival.push(first.state.step, step),
    );
    await whisper(first, "two");
    assert.deepEqual([stepsAtArrival, first.state.step], [[1, 2], 2]);
    await second.catchUp();
    assert.deepEqual(
      secretsOn(second).map(({ step }) => step),
      [0, 1],
    );
  });

  it("is told again after a restart", async () => {
    const { host, tabs } = await start(server, 2);
    await whisper(tabs[0]!, "marmalade");
    await server.restart();
    await host.openLobby();
    const again = await host.openMatch();
    await until(() => secretsOn(again).length > 0);
    assert.deepEqual(secretsOn(again), secretsOn(tabs[0]!).slice(-1));
  });
});

describe("A phase's clock", () => {
  describe("in real time", () => {
    const server = useServer({ catalog });

    it("is the only timer, which the host can lengthen, and stop", async () => {
      const { host, tabs, matchId } = await start(server, 2);
      const [tab] = tabs as [MatchTab];
      assert.deepEqual([tab.state.clock?.seconds, tab.state.seats[0]?.secondsLeft], [600, 0]);
      await host.lobby.do("set-time-factor", { factor: 1.5 });
      await until(() => tab.state.clock?.seconds === 900);
      assert.ok(tab.state.clock!.secondsLeft > 600);
      await host.lobby.do("pause-match", { matchId, on: true });
      await until(() => tab.state.clock?.secondsLeft === 0);
    });

    it("runs once over for each player on the most crowded device", async () => {
      const [tablet, phone] = [makeSeed(), makeSeed()];
      const host = await createParty(server, "Ada", { browser: phone });
      await host.invite("Bo", { browser: tablet });
      await host.invite("Cy", { browser: tablet });
      await host.invite("Fan", { browser: tablet, watch: true });
      await host.lobby.do("start");
      const tab = await host.openMatch();
      await tab.catchUp();
      assert.equal(tab.state.clock?.seconds, 2 * 600);
    });
  });

  describe("sped up", () => {
    const server = useServer({ catalog, tempo: 300 });

    it("runs out in one entry, and is not waited out again for someone who is offline", async () => {
      const { tabs, matchId } = await start(server, 3);
      await Promise.all([whisper(tabs[0]!, "here"), tabs[2]!.close()]);
      await until(() => tabs[0]!.state.status === "finished");
      const presences = tabs[0]!.state.seats.map(({ presence }) => presence);
      assert.deepEqual(presences, ["here", "here", "stand-in"]);
      assert.deepEqual((await server.record(matchId)).log, [
        { seat: 0, action: { word: "here" } },
        { timeUp: 0 },
        { timeUp: 1 },
        { timeUp: 2, counts: [0, 0, 0] },
      ]);
    });
  });
});

describe("Someone who is only slow", () => {
  const twice = {
    ...whispers,
    due: ({ phase }: Whispers) => (phase === "show" || phase === "over" ? [] : [0]),
  };
  const server = useServer({ catalog: new Map([["whispers", twice as AnyGame]]), tempo: 300 });

  it("has not missed a phase in which they acted, and so keeps their seat", async () => {
    const { tabs } = await start(server, 2);
    await whisper(tabs[0]!, "one");
    await until(() => tabs[0]!.state.status === "finished");
    assert.equal(tabs[0]!.state.seats[0]?.presence, "here");
  });
});

describe("The crowd's vote", () => {
  const server = useServer({ catalog });

  it("is for members, once each, and for a player as the rules allow", async () => {
    const { host, fan, tabs, matchId } = await start(server, 2);
    const [fans, tv, stranger] = [
      await fan.openMatch(),
      await openTv(server, host),
      await watch(server, matchId),
    ];
    assert.deepEqual(await vote(fans, 0), { code: "vote-closed" });
    await reachVote(tabs);
    for (const tab of [tv, stranger])
      assert.deepEqual(await vote(tab, 0), { code: "members-only" });
    assert.deepEqual(await vote(tabs[0]!, 0), { code: "illegal-action" });
    assert.deepEqual(await vote(fans, 2), { code: "illegal-action" });
    for (const choice of [0, 0, 1]) assert.equal(await vote(fans, choice), undefined);
    assert.deepEqual(fans.state.ballot, { key: 2, choices: 2, votes: 1 });

    await Promise.all([vote(tabs[0]!, 1), vote(tabs[1]!, 0)]);
    await until(() => fans.state.status === "finished");
    assert.deepEqual(viewOn(fans).votes, [1, 2]);
  });

  it("ends a match of thirty, which comes through a restart and verifies", async () => {
    const { players, tabs, matchId } = await start(server, 30);
    await reachVote(tabs);
    await server.restart();
    await Promise.all(players.map((player) => player.openLobby()));
    const again = await Promise.all(players.map((player) => player.openMatch()));
    await Promise.all(again.map((tab, seat) => vote(tab, seat === 29 ? 0 : 29)));
    await until(() => again[0]!.state.status === "finished");

    const record = (await server.record(matchId)) as MatchRecord;
    assert.deepEqual([record.format, record.log.length, record.result?.winners], [2, 32, [29]]);
    assert.ok(!Object.values(verifyRecord(whispers, record)).includes(false));
  }).timeout(30_000);
});

describe("A mode", () => {
  const server = useServer({ catalog });

  it("is chosen as an option, and has its own seats, options and record", async () => {
    const ada = await createParty(server);
    for (const name of ["Bo", "Cy"]) await ada.invite(name);
    const { lobby } = ada;
    const seated = () => lobby.state.members.filter(({ isPlaying }) => isPlaying).length;
    const options = () => lobby.state.options.map(({ key, value }) => `${key}=${value}`);
    await lobby.do("pick-game", { gameId: "counting" });
    assert.deepEqual([seated(), options()], [2, ["goal=5", "mode=classic"]]);
    const refusal = await lobby.ask("set-option", { key: "mode", value: "loud" });
    assert.deepEqual(refusal, {
      code: "not-a-choice",
      field: "mode",
      choices: ["classic", "hushed"],
    });

    await lobby.do("set-option", { key: "mode", value: " Hushed" });
    assert.deepEqual([seated(), options()], [3, ["mode=hushed"]]);
    await lobby.do("start");
    const { state } = await ada.openMatch();
    assert.deepEqual(
      [state.game, state.mode, lobby.state.sitting?.mode],
      ["counting", "hushed", "hushed"],
    );
    const { format, options: recorded } = await server.record(ada.matchId);
    assert.deepEqual([format, recorded], [2, { mode: "hushed" }]);
    assert.deepEqual(await lobby.ask("set-option", { key: "mode", value: "classic" }), {
      code: "game-under-way",
    });
  });
});
