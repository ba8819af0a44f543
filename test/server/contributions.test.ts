import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { createParty, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

const [ADAS, BOS] = ["a1".repeat(32), "b2".repeat(32)] as const;
const TOO_LATE = { code: "already-answered" };

const sha256 = (data: string | Buffer) => createHash("sha256").update(data).digest("hex");

describe("Players' contributions to a seed", () => {
  const server = useServer();

  /** Ada, Bo and a bot play, and Cy watches. Nobody contributes unasked. */
  async function start() {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    const cy = await ada.invite("Cy", { watch: true });
    for (const guest of [ada, bo, cy]) guest.contributes = false;
    for (const command of ["add-bot", "start"]) await ada.lobby.do(command);
    const { matchId } = ada;
    const give = ({ lobby }: Guest, randomness: string) =>
      lobby.ask("contribute", { matchId, randomness });
    return { ada, bo, cy, matchId, give };
  }

  for (const ending of ["end-match", "reset-match"]) {
    it(`are hidden in play, and revealed with the secret after ${ending}`, async () => {
      const { ada, bo, matchId, give } = await start();
      const published = ada.lobby.state.sitting?.commitment;
      assert.deepEqual([await give(bo, BOS), await give(ada, ADAS)], [undefined, undefined]);
      const tab = await ada.openMatch();
      const shown = Buffer.concat([
        ...ada.lobby.frames,
        ...tab.frames,
        Buffer.from(JSON.stringify(await server.record(matchId))),
      ]);
      await ada.lobby.do(ending, { matchId });

      const { secret = "", seed = "", commitment, contributions } = await server.record(matchId);
      assert.deepEqual(contributions, [ADAS, BOS, ""]);
      assert.deepEqual([published, commitment], Array(2).fill(sha256(Buffer.from(secret, "hex"))));
      assert.equal(seed, sha256(`${secret}:${ADAS}:${BOS}:`));
      for (const hidden of [secret, seed, ADAS, BOS]) assert.ok(!shown.includes(hidden));
    });
  }

  it("are taken once each, well formed, from players, for the match under way", async () => {
    const { ada, bo, cy, matchId, give } = await start();
    await give(ada, ADAS);
    const before = server.stored();
    assert.deepEqual(await give(ada, BOS), TOO_LATE);
    assert.deepEqual(await give(cy, BOS), { code: "only-watching" });
    assert.deepEqual(await give(bo, `${BOS}:`), { code: "bad-request" });
    assert.deepEqual(server.stored(), before);
    await ada.lobby.do("reset-match", { matchId });
    assert.deepEqual(await give(bo, BOS), { code: "match-over" });
  });

  it("are waited for 2 s, and are too late once the room has opened", async () => {
    const { ada, bo, matchId, give } = await start();
    await give(ada, ADAS);
    await ada.openMatch();
    const now = Date.now();
    const waited = now - Date.parse((await server.record(matchId)).startedAt!);
    assert.ok(waited >= 1990 && waited < 3000, `${waited} ms`);
    const before = server.sql("SELECT setup FROM matches");
    assert.deepEqual(await give(bo, BOS), TOO_LATE);
    assert.deepEqual(server.sql("SELECT setup FROM matches"), before);
  });

  it("are not waited for from bots or absent players", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await bo.lobby.close();
    for (const command of ["add-bot", "start"]) await ada.lobby.do(command);
    const started = performance.now();
    await ada.openMatch();
    assert.ok(performance.now() - started < 1500);
  });
});
