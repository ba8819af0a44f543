import assert from "node:assert/strict";
import type { BeatersView } from "../../games/quidditch/beaters/rules/schema.ts";
import { inputFor } from "../../shared/kit/live/input.ts";
import { range } from "../../shared/lists.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import { verifyRecord } from "../../shared/match/verify.ts";
import { gameById } from "../support/catalog.ts";
import { openLive, startBeaters } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const SPOT = { x: 1.5, y: -2 };

describe("A live room in which some only tap", () => {
  const server = useServer({ tempo: 6 });

  /** Seats 0 and 1 steer first, and then 2 and 3. */
  async function start() {
    const { guests, matchId } = await startBeaters(server, 4);
    const open = (seat?: number) => openLive<BeatersView>(server, matchId, guests[seat ?? -1]);
    const seatAll = async () => {
      const [cy, di, ada, bo] = [await open(2), await open(3), await open(0), await open(1)];
      return { ada: ada.sit(), bo: bo.sit(), cy, di };
    };
    return { host: guests[0]!, matchId, open, seatAll, ...(await seatAll()) };
  }

  it("takes a tap from a seat that sends nothing else, keeps it over a restart, and verifies", async () => {
    const { host, matchId, open, ada, cy } = await start();
    await until(() => cy.view.phase === "flying");
    await cy.do("tap", { x: 7.04, y: 7 });
    await until(() => ada.view.players[2]!.hits === 1);
    assert.equal(ada.state.seats[2]!.presence, "here");
    await server.restart({ tempo: 3 });

    const back = await open(2);
    assert.deepEqual(back.view.players[2], ada.view.players[2]);
    assert.equal((await back.ask("tap", SPOT))?.code, "match-paused");
    for (const seat of [0, 1]) (await open(seat)).sit();
    await until(() => back.view.tick > back.view.players[2]!.readyTick);
    await back.do("tap", SPOT);
    await until(() => back.view.players[2]!.x === SPOT.x);

    await (await host.openLobby()).do("end-match", { matchId });
    const record = (await server.record(matchId)) as MatchRecord;
    assert.equal(verifyRecord(gameById("quidditch/beaters"), record).log, true);
    assert.ok(JSON.stringify(record.log).includes(`,2,${578 + 1070 + 2001 * 1070}]`));
  });

  it("refuses a watcher, a seat that steers, what is no point, and a flood", async () => {
    const { open, ada, cy } = await start();
    const watcher = await open();
    await until(() => cy.view.tick > 0);
    assert.equal((await watcher.ask("tap", SPOT))?.code, "only-watching");
    assert.equal((await ada.ask("tap", SPOT))?.code, "not-your-turn");
    for (const sent of [
      undefined,
      { x: 1 },
      { x: "1", y: 1 },
      { x: NaN, y: 0 },
      { x: 0, y: 101 },
    ]) {
      assert.equal((await cy.ask("tap", sent))?.code, "bad-request");
    }
    const answers = await Promise.all(range(60).map(() => cy.ask("tap", SPOT)));
    assert.deepEqual(new Set(answers.map((it) => it?.code)), new Set([undefined, "too-fast"]));
  });

  it("never waits for someone who taps: a bot has their seat while they are gone", async () => {
    const { open, ada, cy } = await start();
    await until(() => ada.view.tick > 0 && ada.state.seats[2]!.presence === "here");
    await cy.close();
    await until(() => ada.state.seats[2]!.presence === "stand-in");
    const { landTick } = ada.view.players[2]!;
    await until(() => ada.view.players[2]!.landTick > landTick);
    await open(2);
    await until(() => ada.state.seats[2]!.presence === "here");
    assert.ok(ada.states.every(({ isPaused, view }) => !isPaused || view.tick === 0));
  });

  it("hands a craft on at a new level, and waits for whoever then steers it", async () => {
    await server.restart({ tempo: 40 });
    const { seatAll, ada: before } = await start();
    await until(() => before.view.tick > 2700);
    await server.restart({ tempo: 5 });
    const { ada, cy, di } = await seatAll();
    await until(() => ada.view.steerers[0] === 2);
    ada.fallSilent();
    cy.input = inputFor(1, 0, false);
    for (const tab of [cy, di]) tab.sit();
    await until(() => ada.view.crafts[0]!.vx > 0);
    await ada.do("tap", SPOT);
    await until(() => ada.view.players[0]!.x === SPOT.x);
    await cy.close();
    await until(() => ada.state.isPaused && ada.state.seats[2]!.presence === "offline");
  });
});
