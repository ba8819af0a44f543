import assert from "node:assert/strict";
import { seedFromText } from "../../shared/kit/random.ts";
import { createParty, startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const setUp = (field: string, value: string) =>
  `UPDATE matches SET setup = json_set(setup, '$.${field}', ${value})`;
const game = (id: string) => [
  setUp("game", `'${id}'`),
  `UPDATE parties SET document = json_set(document, '$.gameId', '${id}', '$.sittings[0].gameId', '${id}')`,
];

const LOSSES = {
  "a later version of the rules": [[setUp("rulesVersion", "9")], [setUp("rulesVersion", "1")]],
  "a later format": [
    [`UPDATE matches SET format = 3, setup = replace(setup, '"seats"', '"chairs"')`],
    [`UPDATE matches SET format = 1, setup = replace(setup, '"chairs"', '"seats"')`],
  ],
  "a game that the server lacks": [game("chess"), game("space-race")],
} as const;

describe("A match whose rules are not here", () => {
  const server = useServer();

  async function restartWith(statements: readonly string[]): Promise<void> {
    await server.restart();
    for (const statement of statements) server.sql(statement);
  }

  for (const [name, [lose, bringBack]] of Object.entries(LOSSES)) {
    it(`is left untouched, and plays on when they are back: ${name}`, async () => {
      const { ada, bo, tabs, matchId } = await startRace(server);
      await tabs[0].roll(0);
      await restartWith(lose);
      const rows = () => [server.sql("SELECT * FROM matches"), server.sql("SELECT * FROM log")];
      const before = rows();

      for (const token of [undefined, ada.membership.token]) {
        const { status, body } = await server.post(`api/matches/${matchId}/connections`, { token });
        assert.deepEqual([status, body.refusal?.code], [409, "match-unavailable"]);
      }
      await ada.openLobby();
      await ada.invite("Cy");
      await ada.lobby.do("say", { text: "Where did it go?" });
      await ada.lobby.do("add-snack", { description: "Crisps", cost: "2" });
      const verdict = await ada.lobby.ask("name-winners", { matchId, memberIds: [] });
      assert.equal(verdict?.code, "game-under-way");
      assert.equal((await server.record(matchId)).status, "playing");
      assert.deepEqual(rows(), before);

      await restartWith(bringBack);
      for (const guest of [ada, bo]) await guest.openLobby();
      assert.equal(await (await bo.openMatch()).roll(1), undefined);
      assert.deepEqual(server.movers(matchId), [0, 1]);
    });
  }

  it("can be ended by the host, whose party then has a game that is here", async () => {
    const { ada, matchId } = await startRace(server);
    await restartWith(game("chess"));
    await ada.openLobby();
    assert.equal((await ada.lobby.ask("reset-match", { matchId }))?.code, "no-such-game");
    await ada.lobby.do("end-match", { matchId });
    await ada.lobby.do("start");
    assert.equal((await ada.openMatch()).state.game, "space-race");
  });

  it("does not stop a party that had only picked its game", async () => {
    const { ada, matchId } = await startRace(server);
    await ada.lobby.do("end-match", { matchId });
    await restartWith(game("chess"));
    assert.equal((await ada.openLobby()).state.gameId, "space-race");
    await ada.lobby.do("start");
  });
});

describe("A running match", () => {
  const server = useServer({ tempo: 100 });

  for (const [rulesVersion, winners] of [
    [1, [0]],
    [2, []],
  ] as const) {
    it(`finishes on its own version of the rules: ${rulesVersion}`, async () => {
      const ada = await createParty(server);
      await ada.lobby.do("pick-game", { gameId: "blackjack" });
      await ada.lobby.do("set-option", { key: "rounds", value: "1" });
      await ada.lobby.do("start");
      await server.awaitContributions();
      await server.restart();
      // With this seed, the turn timer's stand loses the bet.
      server.sql(setUp("seed", `'${seedFromText("loss")}'`));
      server.sql(setUp("rulesVersion", String(rulesVersion)));
      await ada.openLobby();
      const tab = await ada.openMatch();
      await until(() => tab.state.status === "finished");
      assert.deepEqual((await server.record(ada.matchId)).result?.winners, winners);
    });
  }
});
