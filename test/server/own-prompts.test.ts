import assert from "node:assert/strict";
import { range } from "../../shared/lists.ts";
import type { PromptReplies, PromptRequest } from "../../shared/party/prompts.ts";
import type { Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { gather, secretOn, start } from "../support/shows.ts";
import { until } from "../support/until.ts";

const gameId = "yes-but";
const offers = (count: number, from = 0) => range(count).map((at) => `Offer ${from + at}`);

const add = ({ lobby }: Guest, text: string) => lobby.ask("add-prompt", { gameId, text });
const load = ({ lobby }: Guest, prompts: string[], from = 0, total = from + prompts.length) =>
  lobby.ask("load-pack", { gameId, prompts, from, total });
const countOn = ({ lobby }: Guest) => lobby.state.prompts.find((it) => it.gameId === gameId)?.count;

function reply<Name extends PromptRequest>({ lobby }: Guest, name: Name, fields = {}) {
  return lobby.room.request<object, PromptReplies[Name]>(name, { gameId, ...fields });
}

describe("A party's own prompts", () => {
  const server = useServer();

  async function party(): Promise<[Guest, Guest, Guest]> {
    return (await gather(server, gameId, 3)).players as [Guest, Guest, Guest];
  }

  it("are counted for all, and sent to nobody but their author", async () => {
    const [ada, bo, cy] = await party();
    assert.equal(await add(bo, "  A secret  llama "), undefined);
    assert.deepEqual(await reply(bo, "list-prompts"), {
      prompts: ["A secret llama"],
      fromPacks: 0,
    });
    await cy.lobby.do("take-back-prompt", { gameId, text: "A secret llama" });
    for (const other of [ada, cy]) {
      assert.deepEqual((await reply(other, "list-prompts")).prompts, []);
      assert.equal(countOn(other), 1);
      assert.ok(!Buffer.concat(other.lobby.frames).includes("llama"));
    }
    assert.ok(!server.logged.join().includes("llama"));
    await bo.lobby.do("take-back-prompt", { gameId, text: "a secret llama!" });
    assert.equal(countOn(bo), 0);
  });

  it("are loaded, saved and removed by the host alone", async () => {
    const [ada, bo] = await party();
    for (const name of ["load-pack", "save-pack", "remove-pack"]) {
      const fields = { gameId, prompts: ["Mine"], from: 0, total: 1 };
      assert.deepEqual(await bo.lobby.ask(name, fields), { code: "host-only" });
    }
    await add(bo, "Typed");
    const pack = { prompts: ["typed!", "Loaded", "LOADED"], from: 0, total: 3 };
    assert.deepEqual(await reply(ada, "load-pack", pack), { added: 1 });
    assert.deepEqual(await reply(ada, "save-pack"), { prompts: ["Typed", "Loaded"] });
    await ada.lobby.do("remove-pack", { gameId });
    assert.deepEqual(await reply(ada, "save-pack"), { prompts: ["Typed"] });
  });

  it("stop at 50 for a member and 1,000 for the party", async () => {
    const [ada, bo, cy] = await party();
    for (const text of offers(50)) assert.equal(await add(bo, text), undefined);
    assert.deepEqual(await add(bo, "One more"), { code: "enough-own-prompts", limit: 50 });
    const full = { code: "enough-prompts", limit: 1000 };
    assert.deepEqual(await load(ada, offers(951, 50)), full);
    assert.equal(countOn(ada), 50);
    assert.equal(await load(ada, offers(950, 50)), undefined);
    assert.deepEqual(await add(cy, "One more"), full);
    assert.equal(countOn(ada), 1000);
  });

  it("take a pack whole or not at all, and say which prompt is at fault", async () => {
    const [ada] = await party();
    assert.equal(await load(ada, offers(2), 0, 4), undefined);
    assert.deepEqual(await load(ada, ["Fine", "x".repeat(101)], 2), {
      code: "text-too-long",
      field: "prompt",
      limit: 100,
      at: 3,
    });
    assert.deepEqual(await load(ada, offers(2, 2), 2), { code: "not-saved" });
    assert.equal(countOn(ada), 0);
    await load(ada, offers(2), 0, 4);
    await load(ada, offers(2, 2), 2);
    assert.deepEqual(await reply(ada, "save-pack"), { prompts: offers(4) });
  });

  it("are refused for a game that has none", async () => {
    const [{ lobby }] = await party();
    const ask = (id: string) => lobby.ask("add-prompt", { gameId: id, text: "A cat" });
    assert.deepEqual(await ask("blackjack"), { code: "no-prompts" });
    assert.deepEqual(await ask("chess"), { code: "no-such-game" });
  });

  it("are dealt before the game's own and only once, through a restart", async () => {
    const players = await party();
    const [ada, bo] = players;
    await add(bo, "Offer 0");
    await load(ada, offers(6, 1));
    const dealt: string[] = [];
    for (const _ of range(3)) {
      const tabs = await start(players);
      await until(() => tabs.every(secretOn));
      dealt.push(...tabs.map((tab) => (secretOn(tab) as { offer: string }).offer));
      await ada.lobby.do("end-match", { matchId: ada.matchId });
      await server.restart();
      for (const player of players) await player.openLobby();
    }
    assert.equal(new Set(dealt).size, 9);
    assert.ok(dealt.slice(0, 6).every((offer) => offers(7).includes(offer)));
    assert.deepEqual(dealt.filter((offer) => offers(7).includes(offer)).toSorted(), offers(7));
    assert.deepEqual((await reply(bo, "list-prompts")).prompts, ["Offer 0"]);
  });
});
