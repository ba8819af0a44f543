import assert from "node:assert/strict";
import type { MatchRecord } from "../../shared/match/record.ts";
import { verifyRecord } from "../../shared/match/verify.ts";
import type { ScreenPass } from "../../shared/wire/protocol.ts";
import { isRude } from "../../server/word-filter.ts";
import { catalog, gameById } from "../support/catalog.ts";
import { createParty, watch, type Guest, type MatchTab } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { act, gather, hasHeard, phaseOn, playToEnd, playUntil } from "../support/shows.ts";
import { recordFor, secretOn, sketchBy, start, wordsOn } from "../support/shows.ts";
import { until } from "../support/until.ts";

const TEMPO = 20;
const write = (tab: MatchTab, seat: number, text: string) =>
  act(tab, seat, { kind: "write", text });
const hide = ({ lobby, matchId }: Guest, key: string, on = true) =>
  lobby.ask("hide", { matchId, key, on });

function assertVerifies(record: MatchRecord): void {
  const checks = verifyRecord(gameById(record.game), record);
  assert.deepEqual([checks.seed, checks.log, checks.result], [true, true, true]);
}

describe("What the host hides", () => {
  const server = useServer({ tempo: TEMPO });

  it("leaves every screen at once, is not voted on, and is not in the record", async () => {
    const { host, players } = await gather(server, "yes-but", 3);
    const tabs = await start(players);
    const watcher = await watch(server, host.matchId);
    await playUntil(tabs, () => phaseOn(watcher) === "vote");
    const { key, words } = watcher.state.exhibits[1]!;
    assert.deepEqual(await hide(players[1]!, key), { code: "host-only" });
    assert.equal(await hide(host, key), undefined);
    await until(() => [watcher, ...tabs].every((tab) => !wordsOn(tab).includes(words)));
    assert.equal(phaseOn(watcher), "vote", "the next is up, with no reveal between");
    const latecomer = await watch(server, host.matchId);
    await playToEnd(tabs);
    assert.ok(!hasHeard(latecomer, words));

    const record = await recordFor(server, host);
    assert.equal(JSON.stringify(record).match(/words \d of 0/g)?.length, 2);
    assert.ok(!JSON.stringify(record).includes(words));
    assertVerifies(record);
    await hide(host, key, false);
    assert.ok(JSON.stringify(await recordFor(server, host)).includes(words));
  });

  it("may be a drawing, a label or the truth, also once the match is over", async () => {
    const { host, players } = await gather(server, "lost-property", 3);
    const tabs = await start(players);
    await playUntil(tabs, () => phaseOn(tabs[0]!) === "guess");
    const { exhibits } = tabs[0]!.state;
    await playToEnd(tabs);
    const before = JSON.stringify(await recordFor(server, host));
    for (const { key } of exhibits) await hide(host, key);

    const record = await recordFor(server, host);
    const after = JSON.stringify(record);
    const labels = exhibits.flatMap(({ words }) => words || []);
    assert.equal(labels.length, 3);
    for (const label of labels) assert.ok(before.includes(label) && !after.includes(label));
    assert.deepEqual(
      [before, after].map((it) => it.match(/"points"/g)?.length),
      [3, 2],
    );
    assertVerifies(record);
  });

  it("does not spoil the record when it is the word that names the action", async () => {
    const { host, players } = await gather(server, "yes-but", 3);
    const tabs = await start(players);
    await Promise.all(tabs.map((tab, seat) => write(tab, seat, "write")));
    await until(() => wordsOn(tabs[0]!)[1] === "write");
    await hide(host, tabs[0]!.state.exhibits[1]!.key);
    await playToEnd(tabs);
    assertVerifies(await recordFor(server, host));
  });
});

describe("A muted member's entries", () => {
  const server = useServer({ tempo: TEMPO });

  it("reach nobody, not a partner either, and repeating others' words does not hide those", async () => {
    const { host, players } = await gather(server, "yes-but", 12);
    for (const player of players.slice(10)) {
      await host.lobby.do("mute", { memberId: player.id, on: true });
    }
    const tabs = await start(players);
    await write(tabs[0]!, 0, "a fair catch");
    await write(tabs[10]!, 10, "a fair catch");
    await write(tabs[11]!, 11, "something nasty");
    await playToEnd(tabs);
    assert.ok(!tabs.some((tab) => hasHeard(tab, "nasty")));
    const record = await recordFor(server, host);
    assert.match(JSON.stringify(record), /a fair catch/);
    assert.doesNotMatch(JSON.stringify(record), /nasty/);
    assertVerifies(record);
  }).timeout(30_000);

  it("leave the screen when the mute comes late", async () => {
    const { host, players } = await gather(server, "lost-property", 3);
    const tabs = await start(players);
    await Promise.all(tabs.map((tab, seat) => act(tab, seat, sketchBy(seat))));
    await until(() => tabs[0]!.state.exhibits.length > 0);
    const { drawing } = tabs[0]!.state.exhibits[0]!;
    const artist = tabs[0]!.state.seats.findIndex(({ isDue }) => !isDue);
    await host.lobby.do("mute", { memberId: players[artist]!.id, on: true });
    await until(() => tabs[0]!.state.exhibits.every((it) => it.drawing !== drawing));
    await playUntil(tabs, () => phaseOn(tabs[0]!) === "gallery");
    assert.ok(tabs[0]!.state.exhibits.every((it) => it.drawing !== drawing));
  });
});

describe("The word filter", () => {
  const server = useServer({ tempo: TEMPO });

  it("is off until the host asks, then refuses rude words and hides earlier ones", async () => {
    const { host, players } = await gather(server, "yes-but", 3);
    const tabs = await start(players);
    assert.equal(await write(tabs[0]!, 0, "it is all shit"), undefined);
    await host.lobby.do("filter-words", { on: true });
    await until(() => !JSON.stringify(secretOn(tabs[0]!)).includes("shit"));
    assert.deepEqual(await write(tabs[1]!, 1, "it is all SH1T"), { code: "filtered" });
    assert.equal(await write(tabs[1]!, 1, "you live in Scunthorpe"), undefined);
    await playToEnd(tabs);
    assert.ok(hasHeard(tabs[2]!, "Scunthorpe") && !hasHeard(tabs[2]!, "shit"));
  });

  it("passes over a party's rude prompt, and one by a muted member", async () => {
    const { host, players } = await gather(server, "yes-but", 3);
    const texts = ["Free cheese", "Free shit", "Free soup"];
    for (const [at, text] of texts.entries()) {
      await players[at]!.lobby.do("add-prompt", { gameId: "yes-but", text });
    }
    await host.lobby.do("filter-words", { on: true });
    await host.lobby.do("mute", { memberId: players[2]!.id, on: true });
    const secrets = JSON.stringify((await start(players)).map(secretOn));
    assert.deepEqual(
      texts.map((text) => secrets.includes(text)),
      [true, false, false],
    );
  });

  it("catches none of the games' own prompts, nor Swedish words that only look rude", () => {
    const packs = [...catalog.values()].flatMap((game) =>
      game.kind === "turn" ? Object.entries(game.prompts?.packs ?? {}) : [],
    );
    assert.equal(packs.length, 4);
    for (const [language, pack] of packs) {
      assert.deepEqual(
        pack.filter((prompt) => isRude(prompt, language)),
        [],
      );
    }
    assert.ok(!isRude("glassen tar slut prick klockan sex", "sv"));
    assert.ok(isRude("slut", "en") && isRude("fuck, slut", "sv"));
  });
});

describe("A record with people's words", () => {
  const server = useServer({ tempo: TEMPO });

  it("is served to the party's members and screens, and to nobody else", async () => {
    const { host, players } = await gather(server, "yes-but", 3);
    const tabs = await start(players);
    await write(tabs[0]!, 0, "marmalade");
    const route = `api/matches/${host.matchId}`;
    const { offer } = secretOn(tabs[0]!) as { offer: string };
    const running = JSON.stringify((await server.get(route)).body);
    assert.ok(
      running.includes("playing") && !running.includes("marmalade") && !running.includes(offer),
    );
    await playToEnd(tabs);

    const screen = await server.post<ScreenPass>(`api/parties/${host.membership.code}/screens`);
    const stranger = await createParty(server, "Zed");
    await host.lobby.do("remove", { memberId: players[2]!.id });
    const fetchWith = (token: string) => server.get(route, { authorization: `Bearer ${token}` });
    for (const { token } of [players[1]!.membership, screen.body]) {
      const { body, headers } = await fetchWith(token);
      assert.match(JSON.stringify(body), /marmalade/);
      assert.equal(headers.get("cache-control"), "no-store");
    }
    const tokens = [stranger.membership.token, players[2]!.membership.token, ""];
    for (const reply of [await server.get(route), ...(await Promise.all(tokens.map(fetchWith)))]) {
      assert.deepEqual([reply.status, reply.body], [403, { refusal: { code: "private-record" } }]);
    }
  });

  it("gives a watch link none of them once the match is over, or its game is gone", async () => {
    const { host, players } = await gather(server, "yes-but", 3);
    const tabs = await start(players);
    await playUntil(tabs, () => phaseOn(tabs[0]!) === "vote");
    const { matchId } = host;
    await host.lobby.do("end-match", { matchId });
    await until(() => tabs[0]!.state.status === "abandoned");
    assert.ok(hasHeard(tabs[0]!, "words ") && !hasHeard(await watch(server, matchId), "words "));
    await server.restart({ catalog: new Map([...catalog].slice(0, 1)) });
    assert.equal(
      (await server.get(`api/matches/${matchId}`)).body.refusal?.code,
      "match-unavailable",
    );
  });
});
