import assert from "node:assert/strict";
import { hashToken } from "../../server/tokens.ts";
import { createParty, playOut, watch } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import type { Tab } from "../support/tabs.ts";

/** As a JSON value, it cannot be mistaken for a square, a badge or an amount of fuel. */
const ADAS_AGE = /[:,["]117[,}\]"]/;

const bytesOf = (tab: Tab<object>) => Buffer.concat(tab.frames);
const contentOf = ({ states, messages }: Tab<object>) => JSON.stringify([states, messages]);

describe("Secrets", () => {
  const server = useServer();

  async function playEvening() {
    const ada = await createParty(server, "Ada", { age: "117" });
    const bo = await ada.invite("Bo");
    await ada.lobby.do("say", { text: "Ready?" });
    await ada.lobby.do("start");
    const watcher = await watch(server, ada.matchId);
    const seats = [await ada.openMatch(), await bo.openMatch()];
    await playOut(seats);
    const tabs: Tab<object>[] = [ada.lobby, bo.lobby, watcher, ...seats];
    await Promise.all(tabs.map((tab) => tab.catchUp()));
    return { ada, bo, watcher, tabs, record: await server.record(ada.matchId) };
  }

  it("no frame holds the seed, a token or a token's hash", async () => {
    const { ada, bo, tabs, record } = await playEvening();
    const tokens = [ada.membership.token, bo.membership.token];
    const seed = record.seed!;
    for (const bytes of tabs.map(bytesOf)) {
      assert.ok(bytes.includes("Ada"), "text can be found in frames");
      for (const secret of [seed, Buffer.from(seed, "hex"), ...tokens, ...tokens.map(hashToken)]) {
        assert.ok(!bytes.includes(secret));
      }
    }
  });

  it("an age reaches its owner and nobody else", async () => {
    const { ada, tabs, record } = await playEvening();
    assert.match(contentOf(ada.lobby), ADAS_AGE);
    for (const tab of tabs.slice(1)) assert.doesNotMatch(contentOf(tab), ADAS_AGE);
    assert.doesNotMatch(JSON.stringify(record), ADAS_AGE);
  });

  it("a watch link does not give away the party", async () => {
    const { ada, watcher, record } = await playEvening();
    for (const secret of [ada.membership.code, ada.membership.partyId]) {
      assert.ok(!bytesOf(watcher).includes(secret));
      assert.ok(!JSON.stringify(record).includes(secret));
    }
  });

  it("the store holds only a token's hash", async () => {
    const { token } = (await createParty(server)).membership;
    const stored = JSON.stringify(server.stored());
    assert.ok(stored.includes(hashToken(token)) && !stored.includes(token));
  });
});
