import assert from "node:assert/strict";
import { highest, type Awards } from "../../shared/kit/awards.ts";
import type { AnyGame } from "../../shared/kit/contract.ts";
import { seedFromText } from "../../shared/kit/random.ts";
import type { Recap } from "../../shared/party/recap.ts";
import { gameById } from "../support/catalog.ts";
import { ClubMember } from "../support/clubs.ts";
import { createParty, playOut, startRace, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { counting } from "../support/small-games.ts";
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

describe("A game that is taken away, and comes back", () => {
  const awards: Awards = {
    claims: ({ result }) => ({ keen: highest(result.winners.map((who) => [who, 1])) }),
    feats: ({ result }) =>
      result.winners.map((who) => ({ kind: "a", who, figure: 1, from: 0, to: 1 })),
    sentences: { en: { awards: {} } },
  };
  const pick = { option: "hat", choices: ["cap", "fez"], refuse: () => undefined };
  const prompts = { packs: {}, parse: String, wanted: () => 0, deal: () => [] };
  const quick: AnyGame = { ...counting({ pick, botAction: () => ({ add: 1 }) }), awards };
  const added: AnyGame = { ...counting({ prompts }), modes: new Map([["quick", quick]]) };
  const without = new Map([["space-race", gameById("space-race")]]);
  const catalog = new Map([...without, ["added", added]]);
  const server = useServer({ catalog });
  let guests: Guest[];
  let ada: Guest;

  async function restart(games: typeof catalog) {
    await server.restart({ catalog: games });
    for (const guest of guests) await guest.openLobby();
    await ada.lobby.catchUp();
  }

  async function add(seat: number) {
    await ada.lobby.catchUp();
    const { memberId } = ada.lobby.state.sitting!.players[seat]!;
    const tab = await guests.find(({ id }) => id === memberId)!.openMatch();
    await tab.do("act", { decision: tab.state.seats[seat]?.decision, action: { add: 2 } });
  }

  async function finish() {
    await add(1);
    await until(() => ada.lobby.state.sitting?.status === "finished");
  }

  async function start() {
    await ada.lobby.do("start");
    await add(0);
  }

  async function playSpaceRace() {
    await ada.lobby.do("start");
    const { players } = ada.lobby.state.sitting!;
    const seated = players.map(({ memberId }) => guests.find(({ id }) => id === memberId)!);
    await playOut(await Promise.all(seated.map((guest) => guest.openMatch())));
    await until(() => ada.lobby.state.sitting?.status === "finished");
  }

  const recap = async () =>
    (await server.post<Recap>("api/recap", { token: ada.membership.token })).body;
  const club = async () => ({
    ...(await (await ClubMember.of(server, ada)).read()),
    serverUrl: "",
  });
  const bests = () => server.sql("SELECT * FROM club_bests");

  function setting() {
    const { gameId, games, options, members } = ada.lobby.state;
    return { gameId, games, options, picks: members.map((it) => it.pick) };
  }

  /** All that has to do with the game, as a member can come by it. */
  async function everything() {
    const { history, scoreboard, bracket, sitting } = ada.lobby.state;
    const records = await Promise.all(history.map(({ id }) => server.record(id)));
    const kept = { history, scoreboard, bracket, records, sitting: [sitting?.id, sitting?.status] };
    const own = server.sql("SELECT * FROM prompts");
    return { ...setting(), ...kept, own, recap: await recap(), club: await club(), bests: bests() };
  }

  async function useTheParty() {
    await ada.lobby.do("say", { text: "Where did it go?" });
    await ada.lobby.do("add-snack", { description: "Crisps", cost: "2" });
    await ada.lobby.do("set-turn-timer", { seconds: 0 });
    assert.equal((await recap()).games[0]?.gameId, "added");
    assert.equal((await club()).table.length, 3);
    assert.match(await (await ClubMember.of(server, ada)).download("csv"), /added/);
  }

  beforeEach(async () => {
    ada = await createParty(server);
    guests = [ada, await ada.invite("Bo"), await ada.invite("Cy")];
    await ada.lobby.do("set-turn-timer", { seconds: 0 });
    await ada.lobby.do("add-prompt", { gameId: "added", text: "Who?" });
    await ada.lobby.do("pick-game", { gameId: "added", mode: "quick" });
    await ada.lobby.do("set-option", { key: "goal", value: "4" });
    await ada.lobby.do("change-game", { gameId: "added", rating: "80", minutes: "7" });
    await ada.lobby.do("choose", { choice: "fez" });
    await start();
    await finish();
  });

  describe("in a club", () => {
    beforeEach(() => ada.lobby.do("start-club", { name: "Friday Club" }));

    async function assertNothingIsLost() {
      await ada.lobby.catchUp();
      const before = await everything();
      assert.deepEqual([before.recap.awards.length, before.bests.length], [1, 1]);
      await restart(without);
      await useTheParty();
      await restart(catalog);
      assert.deepEqual(await everything(), before);
    }

    it("is picked again as it was set up, with its prompts, scores, awards and records", async () => {
      await assertNothingIsLost();
      await ada.lobby.do("pick-game", { gameId: "added", mode: "classic" });
      assert.deepEqual(ada.lobby.state.prompts, [{ gameId: "added", count: 1 }]);
    });

    it("goes on with its running match", async () => {
      await start();
      await assertNothingIsLost();
      await finish();
      assert.deepEqual(server.movers(ada.matchId), [0, 1]);
    });

    it("leaves a match ended that the host has ended meanwhile", async () => {
      await start();
      await restart(without);
      await ada.lobby.do("end-match", { matchId: ada.matchId });
      await restart(catalog);
      assert.equal((await ada.openMatch()).state.status, "abandoned");
      await start();
      await finish();
    });

    it("goes on with its knock-out", async () => {
      await ada.lobby.do("start-knock-out");
      await start();
      await finish();
      await restart(without);
      await useTheParty();
      const { scoreboard } = ada.lobby.state;
      await restart(catalog);
      await start();
      await finish();
      assert.deepEqual(
        ada.lobby.state.bracket.map(({ isDecided }) => isDecided),
        [true, true, true],
      );
      assert.notDeepEqual(ada.lobby.state.scoreboard, scoreboard);
    });

    it("keeps its set-up and its knock-out while the party plays something else", async () => {
      await ada.lobby.do("start-knock-out");
      await start();
      await finish();
      const [before, { bracket }] = [setting(), ada.lobby.state];
      await restart(without);
      await playSpaceRace();
      await restart(catalog);
      assert.equal(ada.lobby.state.gameId, "space-race");
      await ada.lobby.do("pick-game", { gameId: "added" });
      assert.deepEqual([setting(), ada.lobby.state.bracket], [before, bracket]);
    });

    it("is out of an evening's vote meanwhile, and then has its votes again", async () => {
      await ada.lobby.do("start-evening", { minutes: 30 });
      await ada.lobby.do("vote-game", { gameId: "added" });
      const { choices, votes } = ada.lobby.state.evening;
      await restart(without);
      assert.deepEqual(ada.lobby.state.evening.choices, ["space-race"]);
      assert.deepEqual(ada.lobby.state.evening.votes, []);
      await useTheParty();
      await restart(catalog);
      assert.deepEqual(ada.lobby.state.evening.choices, choices);
      assert.deepEqual(ada.lobby.state.evening.votes, votes);
      for (const { lobby } of guests) await lobby.do("vote-game", { gameId: "added" });
      assert.equal((await ada.openMatch()).state.game, "added");
    });
  });

  it("gives its records to a club that was founded meanwhile", async () => {
    await restart(without);
    await ada.lobby.do("start-club", { name: "Friday Club" });
    await useTheParty();
    assert.equal(bests().length, 0);
    await restart(catalog);
    await club();
    assert.equal(bests().length, 1);
  });
});
