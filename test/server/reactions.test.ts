import assert from "node:assert/strict";
import { startRace, watch, type MatchTab } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const CLAP = { reaction: "👏" };

async function reactionsOn(tab: MatchTab): Promise<unknown[]> {
  await tab.catchUp();
  return tab.messages.filter(({ type }) => type === "reaction").map(({ body }) => body);
}

function clap(tab: MatchTab, times: number) {
  return Promise.all(Array.from({ length: times }, () => tab.ask("react", CLAP)));
}

describe("A reaction", () => {
  const server = useServer();

  it("goes from a watcher to everybody, and is not stored", async () => {
    const { tabs, matchId } = await startRace(server);
    const watcher = await watch(server, matchId);
    const before = server.stored();
    await watcher.do("react", CLAP);
    for (const tab of [...tabs, watcher]) assert.deepEqual(await reactionsOn(tab), ["👏"]);
    assert.deepEqual(server.stored(), before);
  });

  it("is not for players", async () => {
    const { tabs } = await startRace(server);
    assert.deepEqual(await tabs[0].ask("react", CLAP), { code: "watchers-only" });
    assert.deepEqual(await reactionsOn(tabs[1]), []);
  });

  it("is one of those on offer", async () => {
    const { tabs, matchId } = await startRace(server);
    const watcher = await watch(server, matchId);
    for (const sent of [undefined, null, "👏", {}, { reaction: "Boo" }, { reaction: ["👏"] }]) {
      assert.deepEqual(await watcher.ask("react", sent), { code: "bad-request" });
    }
    assert.deepEqual(await reactionsOn(tabs[0]), []);
  });

  it("is limited to a burst of four from one watcher, who may go on a moment later", async () => {
    const { tabs, matchId } = await startRace(server);
    const [eager, other] = [await watch(server, matchId), await watch(server, matchId)];
    assert.deepEqual((await clap(eager, 10)).at(-1), { code: "too-fast" });
    assert.equal((await reactionsOn(tabs[0])).length, 4);
    await other.do("react", CLAP);
    await until(async () => {
      // Slowly enough to stay under the room's limit on messages.
      await new Promise((resolve) => setTimeout(resolve, 100));
      return !(await eager.ask("react", CLAP));
    });
  });

  it("is limited for a crowd as a whole, to sixteen and then eight a second", async () => {
    const { tabs, matchId } = await startRace(server);
    const crowd = await Promise.all(Array.from({ length: 8 }, () => watch(server, matchId)));
    const start = performance.now();
    await Promise.all(crowd.map((watcher) => clap(watcher, 4)));
    const most = 16 + (8 * (performance.now() - start)) / 1000;
    const { length } = await reactionsOn(tabs[0]);
    assert.ok(length >= 16 && length <= most, `${length} reactions`);
  });

  it("is refused from a member whom the host has muted", async () => {
    const { ada } = await startRace(server);
    const cy = await ada.invite("Cy");
    const tab = await cy.openMatch();
    await tab.do("react", CLAP);
    await ada.lobby.do("mute", { memberId: cy.id, on: true });
    await until(async () => (await tab.ask("react", CLAP))?.code === "muted");
  });
});
