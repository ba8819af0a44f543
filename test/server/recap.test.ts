import assert from "node:assert/strict";
import { packDrawing } from "../../shared/match/packed-drawing.ts";
import type { Recap } from "../../shared/party/recap.ts";
import type { ScreenPass } from "../../shared/wire/protocol.ts";
import { createParty, playOut, startRace, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { gather, playToEnd, recordFor, start } from "../support/shows.ts";
import { until } from "../support/until.ts";

describe("A party's recap", function () {
  this.timeout(60_000);
  const server = useServer({ tempo: 100 });
  const ask = (token: unknown) => server.post<Recap>("api/recap", { token });
  const recapFor = async ({ membership }: Guest): Promise<Recap> =>
    (await ask(membership.token)).body;
  const finished = (host: Guest) => until(() => host.lobby.state.sitting?.status === "finished");

  async function playShow(gameId: string) {
    const { host, players } = await gather(server, gameId, 5);
    await playToEnd(await start(players));
    await finished(host);
    const { log } = await recordFor(server, host);
    const made = log.flatMap((entry) =>
      "action" in entry
        ? { seat: entry.seat, ...(entry.action as { text?: string; strokes?: [] }) }
        : [],
    );
    return { host, players, made, recap: await recapFor(host) };
  }

  it("is for its members and its TV, and for nobody else", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    const tv = await server.post<ScreenPass>(`api/parties/${ada.membership.code}/screens`);
    for (const { token } of [bo.membership, tv.body])
      assert.deepEqual(
        (await ask(token)).body.people.map(({ name }) => name),
        ["Ada", "Bo"],
      );

    await bo.leave();
    for (const token of [bo.membership.token, `${ada.membership.partyId}.${"a".repeat(32)}`, ""]) {
      const { status, body } = await ask(token);
      assert.deepEqual([status, body], [403, { refusal: { code: "not-a-member" } }]);
    }
    assert.equal((await ask(7)).status, 400);
  });

  it("has the scores, faces and matches, no code, and is the same after a restart", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await playOut(tabs);
    await finished(ada);
    const recap = await recapFor(ada);
    const { scoreboard, members } = ada.lobby.state;
    assert.deepEqual(
      recap.people.map(({ name, points, face }) => [name, points, face]),
      scoreboard.map(({ name, points }) => [
        name,
        points,
        members.find((it) => it.name === name)?.face,
      ]),
    );
    assert.deepEqual(
      recap.games.map((game) => game.matchId),
      [matchId],
    );
    assert.ok(!JSON.stringify(recap).includes(ada.membership.code));
    await server.restart();
    assert.deepEqual(await recapFor(ada), recap);
  });

  it("does without the awards of a match that is damaged", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await playOut(tabs);
    await finished(ada);
    server.sql("UPDATE log SET entry = '{' WHERE match_id = ? AND number = 1", matchId);
    const { people, games, awards } = await recapFor(ada);
    assert.deepEqual([people.length, games.length, awards], [2, 1, []]);
  });

  it("credits answers to their writers, honours everybody, and follows hiding and muting", async () => {
    const { host, players, made, recap } = await playShow("yes-but");
    assert.deepEqual(new Set(recap.awards.map(({ person }) => person)).size, players.length);
    assert.ok(recap.works.length > 0);
    for (const { words, makers } of recap.works) {
      const { seat } =
        made.find(({ text }) => `but ${text}` === words.at(-1)) ?? assert.fail("Never written");
      assert.ok(makers.some((maker) => recap.people[maker]?.name === `Player ${seat}`));
    }

    const best = recap.works.find(({ words }) => !words.at(-1)?.includes("words 0"))!;
    const isShown = async () => JSON.stringify(await recapFor(host)).includes(best.words.at(-1)!);
    for (const key of best.keys) {
      for (const on of [true, false]) {
        await host.lobby.do("hide", { matchId: host.matchId, key, on });
        assert.equal(await isShown(), !on);
      }
    }
    const { seat } = made.find(({ text }) => `but ${text}` === best.words.at(-1))!;
    await host.lobby.do("mute", { memberId: players[seat]!.id, on: true });
    assert.equal(await isShown(), false);
  });

  it("has the gallery's winner first, each drawing once, and none that is hidden", async () => {
    const { host, made, recap } = await playShow("lost-property");
    const drawings = recap.works.map(({ drawing }) => drawing);
    assert.equal(new Set(drawings).size, drawings.length);
    const [best = assert.fail("No drawing")] = recap.works;
    const artist = made.find(({ strokes }) => strokes && packDrawing(strokes) === best.drawing);
    assert.deepEqual(
      [best.kind, recap.people[best.makers[0]!]?.name],
      ["prize", `Player ${artist?.seat}`],
    );

    await host.lobby.do("hide", { matchId: host.matchId, key: best.keys[0], on: true });
    const { works } = await recapFor(host);
    assert.ok(works.length > 0 && works.every(({ drawing }) => drawing !== best.drawing));
  });
});
