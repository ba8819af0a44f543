import assert from "node:assert/strict";
import type { MatchRecord } from "../../shared/match/record.ts";
import { TurnMatch } from "../../shared/match/turn-match.ts";
import { gameById } from "../support/catalog.ts";
import { playOut, ROLL, startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

describe("A match's record", () => {
  const server = useServer();

  it("has its seats and options, but no seed or log, while play goes on", async () => {
    const { tabs, matchId } = await startRace(server, { fuel: "70" });
    await tabs[0].roll(0);
    const record = await server.record(matchId);
    assert.equal(record.status, "playing");
    assert.deepEqual(record.options, { fuel: 70, singleStep: true });
    assert.deepEqual(
      record.seats?.map(({ name }) => name),
      ["Ada", "Bo"],
    );
    assert.ok(!("seed" in record) && !("log" in record));
  });

  it("replays, once finished, to what the players saw", async () => {
    const { tabs, matchId } = await startRace(server);
    await playOut(tabs);
    const record = (await server.record(matchId)) as MatchRecord;
    assert.equal(record.status, "finished");
    assert.match(record.seed, /^[\da-f]{32,}$/);
    const replay = new TurnMatch(gameById(record.game), record, record.log);
    assert.deepEqual(replay.result, record.result);
    assert.deepEqual(replay.view, tabs[0].state.view);
    assert.deepEqual(replay.events.slots, tabs[0].state.events);
  });

  it("has a seed and a log, but no result, once abandoned", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await tabs[0].roll(0);
    await ada.lobby.do("end-match", { matchId });
    const { status, seed, log, result } = await server.record(matchId);
    assert.ok(seed);
    assert.deepEqual([status, log, result], ["abandoned", [{ seat: 0, action: ROLL }], undefined]);
  });

  it("is compressed for whoever accepts that, and cached only once it is final", async () => {
    const { tabs, matchId } = await startRace(server, { fuel: "5" });
    async function fetchAs(encoding: string) {
      const request = { headers: { "accept-encoding": encoding } };
      const response = await fetch(`${server.url}api/matches/${matchId}`, request);
      const heads = ["content-encoding", "cache-control"].map((it) => response.headers.get(it));
      return { heads, record: (await response.json()) as unknown };
    }
    assert.deepEqual((await fetchAs("gzip")).heads, ["gzip", "no-store"]);
    await playOut(tabs);
    const forGood = "private, max-age=31536000, immutable";
    const { heads, record } = await fetchAs("gzip, br");
    assert.deepEqual(heads, ["gzip", forGood]);
    server.sql("DELETE FROM log");
    assert.deepEqual(await fetchAs("identity"), { heads: [null, forGood], record });
  });

  it("is not found for an unknown id", async () => {
    const { status, body } = await server.get("api/matches/nothing");
    assert.deepEqual([status, body.refusal], [404, { code: "no-such-match" }]);
  });
});
