import assert from "node:assert/strict";
import { range, refuse, schema, t } from "#kit/rules";
import type { Awards } from "../../shared/kit/awards.ts";
import type { AnyGame } from "../../shared/kit/contract.ts";
import type { Recap } from "../../shared/party/recap.ts";
import { gameById } from "../support/catalog.ts";
import { ClubMember } from "../support/clubs.ts";
import { createParty, startRace, type Guest, type MatchTab } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { counting, sprint, type Count, type Track } from "../support/small-games.ts";
import { until } from "../support/until.ts";

const FAULT = { code: "game-fault" };

function oops(): never {
  throw new Error("Oops");
}

const base = counting({ botAction: () => ({ add: 1 }) });
/** A game with parts that no compiler would let through. */
const broken = (parts: object, game: AnyGame = base) => ({ ...game, ...parts });
/** As it should be until the total is 2, which takes a move by Ada and one by the bot. */
const late = (part: "view" | "due" | "result", wrong: () => unknown) =>
  broken({ [part]: (count: Count) => (count.total < 2 ? base[part](count) : wrong()) });
const waiting = { due: () => [], phase: () => ({ key: 0, seconds: 1 }) };
const prompts = { packs: { undefined: ["Why?"] }, parse: String, wanted: () => 0, deal: () => [] };
const Names = schema({ names: t.array("string"), total: t.number() }, "Names");
const viewing = (view: object) => broken({ ViewSchema: Names, view: () => view });

/** Each with what the log says of it, and how many entries were good, where that is certain. */
const FAULTS: Record<string, [AnyGame, RegExp, number?]> = {
  "setUp throws": [broken({ setUp: oops }), /Oops/, 0],
  "resolveOptions throws": [broken({ resolveOptions: oops }), /Oops/, 0],
  "parseAction throws": [broken({ parseAction: oops }), /Oops/, 0],
  "apply throws": [broken({ apply: oops }), /Oops/, 0],
  "apply throws what is no error": [broken({ apply: () => oopsWith("text") }), /"text"/, 0],
  "apply gives nothing": [broken({ apply: () => undefined }), /apply gave undefined/, 0],
  "apply is async": [broken({ apply: async () => oops() }), /apply gave a promise/, 0],
  "an event is no JSON": [broken({ apply: () => [{ kind: "a", n: 1n }] }), /BigInt/, 0],
  "pace is no number": [broken({ pace: () => NaN }), /pace gave NaN/, 1],
  "the bot throws": [broken({ botAction: oops }), /Oops/, 1],
  "the bot's move is refused": [broken({ botAction: () => ({ add: 7 }) }), /7.*too-bold/, 1],
  "view throws": [late("view", oops), /Oops/, 2],
  "the view is no JSON": [late("view", () => ({ n: 1n })), /BigInt/, 2],
  "the view has text for a number": [viewing({ names: [], total: "a" }), /Names#total/, 0],
  "the view has a number for text": [viewing({ names: [1], total: 0 }), /names\[0\]/, 0],
  "the view lacks a list": [viewing({ total: 0 }), /undefined/, 0],
  "secret throws": [broken({ secret: oops }), /Oops/, 0],
  "a seat that is not there is due": [late("due", () => [2]), /due gave \[2\]/, 2],
  "nobody is due": [late("due", () => []), /Nobody is due/, 2],
  "the result is short": [late("result", () => ({ places: [1], winners: [] })), /result gave/, 1],
  "the winner is no seat": [late("result", () => ({ places: [1, 2], winners: [2] })), /result/, 1],
  "timeUp throws": [broken({ ...waiting, timeUp: oops }), /Oops/, 0],
  "timeUp ends nothing": [broken({ ...waiting, timeUp: () => [] }), /did not end the phase/, 0],
  "prompts run out": [
    broken({ prompts: { ...prompts, wanted: () => 9, packs: {} } }),
    /no prompts/,
    0,
  ],
  "prompts are never enough": [broken({ prompts: { ...prompts, wanted: () => 1 } }), /never stops/],
  "a work is nonsense": [broken({ works: { madeBy() {}, onShow: () => [7] } }), /onShow gave/, 0],
  "a live step throws": [live({ step: stepUntil(60) }), /Oops/],
  "a live bot throws": [live({ makeBot: () => oops }), /Oops/, 0],
  "a live bot gives nothing": [live({ makeBot: () => () => undefined }), /an input/, 0],
};

function oopsWith(thrown: unknown): never {
  throw thrown;
}

function live(parts: object): AnyGame {
  return broken({ makeBot: () => () => ({ x: 0, y: 0, boost: false }), ...parts }, sprint);
}

function stepUntil(last: number) {
  return (track: Track) => (++track.tick < last ? [] : oops());
}

const catalogWith = (game: AnyGame) =>
  new Map([
    ["space-race", gameById("space-race")],
    ["shaky", game],
  ]);

async function add(tab: MatchTab, seat: number, amount = 1) {
  await tab.catchUp();
  return tab.ask("act", { decision: tab.state.seats[seat]?.decision, action: { add: amount } });
}

describe("A game with a fault", () => {
  const server = useServer({ tempo: 20 });
  const serve = (game: AnyGame) => server.restart({ catalog: catalogWith(game) });
  const knock = ({ matchId, membership: { token } }: Guest) =>
    server.post(`api/matches/${matchId}/connections`, { token });
  const ended = (host: Guest) => until(() => host.lobby.state.sitting?.status === "abandoned");

  function assertLoggedOnce(words: RegExp) {
    const entries = server.takeErrors().map((line) => JSON.parse(line) as Record<string, unknown>);
    assert.equal(entries.length, 1, JSON.stringify(entries));
    const { level, game, err } = entries[0] as { level: number; game: string; err: Error };
    assert.deepEqual([level, game], [50, "shaky"]);
    assert.match(err.message, words);
    assert.match(err.stack ?? "", err.message === "Oops" ? /^Error: Oops\n +at .*oops/ : /\n +at /);
  }

  async function pick(game: AnyGame, ...others: string[]) {
    await serve(game);
    const guests = [await createParty(server)];
    for (const name of others) guests.push(await guests[0]!.invite(name));
    await guests[0]!.lobby.do("pick-game", { gameId: "shaky" });
    await guests[0]!.lobby.do("set-turn-timer", { seconds: 0 });
    return guests as [Guest, Guest, Guest];
  }

  /** Ada comes to the match and moves, for as far as that goes. */
  async function tryToPlay(ada: Guest, { kind }: AnyGame) {
    if ((await knock(ada)).body.refusal) return;
    if (kind === "live") return void (await openLive(server, ada.matchId, ada)).sit();
    const { room, isOpen } = await ada.openMatch();
    if (isOpen) room.send("act", { decision: 0, action: { add: 1 } });
  }

  for (const [name, [game, words, entries]] of Object.entries(FAULTS)) {
    it(`ends only its own match: ${name}`, async () => {
      const [ada] = await pick(game);
      const nextDoor = await startRace(server);
      for (const command of ["add-bot", "start"]) await ada.lobby.do(command);
      await tryToPlay(ada, game);
      await ended(ada);

      assert.equal(ada.lobby.state.sitting?.isFaulty, true);
      const { status, body } = await knock(ada);
      assert.deepEqual([status, body.refusal], [410, FAULT]);
      const authorization = `Bearer ${ada.membership.token}`;
      const { body: record } = await server.get<{ log: []; seed: string; status: string }>(
        `api/matches/${ada.matchId}`,
        { authorization },
      );
      assert.deepEqual([record.status, record.seed.length], ["abandoned", 64]);
      if (entries === undefined) assert.notEqual(record.log.length, 0);
      else assert.equal(record.log.length, entries);

      assert.equal(await nextDoor.tabs[0].roll(0), undefined);
      await ada.lobby.do("say", { text: "Well." });
      await ada.lobby.do("pick-game", { gameId: "space-race" });
      await ada.lobby.do("start");
      assert.equal((await ada.openMatch()).state.status, "playing");
      assertLoggedOnce(words);
    });
  }

  it("refuses the move, closes the room, and stays ended after the game is mended", async () => {
    const [ada] = await pick(broken({ apply: oops }), "Bo");
    await ada.lobby.do("start");
    const tab = await ada.openMatch();
    assert.deepEqual(await add(tab, 0), FAULT);
    await tab.closed();
    assertLoggedOnce(/Oops/);
    await serve(base);
    assert.equal((await ada.openLobby()).state.sitting?.isFaulty, true);
    assert.deepEqual((await knock(ada)).body.refusal, FAULT);
    assert.equal((await server.record(ada.matchId)).isFaulty, true);
  });

  it("ends the match when the turn timer's move throws", async () => {
    const [ada] = await pick(counting({ safeAction: oops }), "Bo");
    await ada.lobby.do("set-turn-timer", { seconds: 30 });
    await ada.lobby.do("start");
    await ada.openMatch();
    await ended(ada);
    assertLoggedOnce(/Oops/);
  });

  it("ends the match over a draft, which is no job", async () => {
    const [ada] = await pick(broken({ parseAction: oops }), "Bo");
    await ada.lobby.do("start");
    const draft = { decision: 0, action: { add: 1 } };
    assert.deepEqual(await (await ada.openMatch()).ask("draft", draft), FAULT);
    await ended(ada);
    assertLoggedOnce(/Oops/);
  });

  it("ends a match whose replay throws, however many come back to it", async () => {
    const [ada, bo] = await pick(base, "Bo");
    await ada.lobby.do("start");
    await add(await ada.openMatch(), 0);
    await serve(broken({ apply: oops }));
    await Promise.all([ada.openLobby(), bo.openLobby()]);
    for (const { body } of await Promise.all([ada, bo, ada].map(knock))) {
      assert.deepEqual(body.refusal, FAULT);
    }
    await ended(ada);
    assert.deepEqual(server.movers(ada.matchId), [0]);
    assertLoggedOnce(/Oops/);
  });

  it("leaves a result that has been stored, with its points", async () => {
    const game = late("view", oops);
    const [ada] = await pick(game, "Bo");
    await ada.lobby.do("set-option", { key: "goal", value: "2" });
    await ada.lobby.do("start");
    await add(await ada.openMatch(), 0, 2);
    await until(() => ada.lobby.state.sitting?.status === "finished");
    for (const _ of range(3)) assert.deepEqual((await knock(ada)).body.refusal, FAULT);
    assert.deepEqual(ada.lobby.state.winners, ["Ada"]);
    assertLoggedOnce(/Oops/);
  });

  it("lets the host take back an option that it throws over", async () => {
    const resolveOptions = ({ goal = 5 }) => (goal === 13 ? oops() : { goal });
    const [ada] = await pick(broken({ resolveOptions, lengthOption: "goal" }), "Bo");
    await ada.lobby.do("set-option", { key: "goal", value: "13" });
    await ada.invite("Cy");
    assert.equal(ada.lobby.state.options[0]?.value, "13");
    await ada.lobby.do("set-option", { key: "goal", value: "12" });
    await ada.lobby.do("start");
    assert.equal((await ada.openMatch()).state.status, "playing");
    assertLoggedOnce(/Oops/);
  });

  const REQUESTS = {
    choose: [{ pick: { option: "hat", choices: ["cap"], refuse: oops } }, { choice: "cap" }],
    "add-prompt": [{ prompts: { ...prompts, parse: oops } }, { gameId: "shaky", text: "Who?" }],
    "load-pack": [
      { prompts: { ...prompts, parse: oops } },
      { gameId: "shaky", prompts: ["Who?"], from: 0, total: 1 },
    ],
  } as const;
  for (const [request, [parts, fields]] of Object.entries(REQUESTS)) {
    it(`has only the request refused in the lobby: ${request}`, async () => {
      const [ada] = await pick(broken(parts), "Bo");
      for (const _ of range(2)) {
        assert.match(JSON.stringify(await ada.lobby.ask(request, fields)), /game-fault/);
      }
      await ada.lobby.do("start");
      assertLoggedOnce(/Oops/);
    });
  }

  it("does not mistake a game's own refusal for one", async () => {
    const [ada] = await pick(broken({ parseAction: () => refuse({ code: "no" }) }), "Bo");
    await ada.lobby.do("start");
    assert.deepEqual(await add(await ada.openMatch(), 0), { code: "no" });
  });

  for (const part of ["setUp", "resolveOptions"]) {
    it(`lets an evening go on to its next vote, where it comes last: ${part}`, async () => {
      const guests = await pick(broken({ [part]: oops }), "Bo");
      const [ada] = guests;
      await ada.lobby.do("start-evening", { minutes: 30 });
      for (const { lobby } of guests) await lobby.do("vote-game", { gameId: "shaky" });
      await ada.lobby.catchUp();
      await knock(ada);
      await ended(ada);
      assert.deepEqual(ada.lobby.state.evening.choices, ["space-race", "shaky"]);
      for (const { lobby } of guests) await lobby.do("vote-game", { gameId: "space-race" });
      assert.equal((await ada.openMatch()).state.game, "space-race");
      assertLoggedOnce(/Oops/);
    });
  }

  it("lets a knock-out play its bout again, or be ended", async () => {
    let setUps = 0;
    const setUp: typeof base.setUp = (...given) => (setUps++ ? base.setUp(...given) : oops());
    const [ada] = await pick(broken({ setUp }), "Bo", "Cy");
    for (const command of ["start-knock-out", "start"]) await ada.lobby.do(command);
    const { bracket } = ada.lobby.state;
    await knock(ada);
    await ended(ada);
    await ada.lobby.do("start");
    assert.equal((await ada.openMatch()).state.status, "playing");
    assert.deepEqual(ada.lobby.state.bracket, bracket);
    await ada.lobby.do("end-match", { matchId: ada.matchId });
    await ada.lobby.do("end-knock-out");
    assertLoggedOnce(/Oops/);
  });

  const feat = { kind: "quick", who: 0, figure: NaN, from: 0, to: 1 };
  const work = { kind: "best", figure: 1, makers: [0], at: 9, parts: [0] };
  const AWARDS: Record<string, [Partial<Awards>, RegExp]> = {
    "claims throws": [{ claims: oops }, /Oops/],
    "feats throws": [{ feats: oops }, /Oops/],
    "a feat has no figure": [{ feats: () => [feat] }, /feats gave/],
    "a best work was never shown": [{ bestWorks: () => [work] }, /No event/],
  };
  for (const [name, [parts, words]] of Object.entries(AWARDS)) {
    it(`costs a recap and a club only its awards: ${name}`, async () => {
      const [ada] = await pick(broken({ awards: { claims: () => ({}), ...parts } }), "Bo");
      await ada.lobby.do("start-club", { name: "Friday Club" });
      await ada.lobby.do("set-option", { key: "goal", value: "1" });
      await ada.lobby.do("start");
      await add(await ada.openMatch(), 0);
      await until(() => ada.lobby.state.sitting?.status === "finished");

      const { body } = await server.post<Recap>("api/recap", { token: ada.membership.token });
      assert.deepEqual([body.games[0]?.winners, body.awards], [["Ada"], []]);
      const table = await (await ClubMember.of(server, ada)).table();
      assert.match(table.join(), /^Ada \d+ 1 1,Bo \d+ 1 0$/);
      assertLoggedOnce(words);
    });
  }
});
