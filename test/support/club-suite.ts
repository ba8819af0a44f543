/** What a club must do on any database. */
import assert from "node:assert/strict";
import type { CareerView, Debt, NightView, ShelfView } from "../../shared/club/view.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import { catalog } from "./catalog.ts";
import { ClubMember, deleteParty, foundClub, playTableTop } from "./clubs.ts";
import { createParty, playOut, type Guest } from "./guests.ts";
import type { TestServer } from "./server.ts";
import { gather, playToEnd, start } from "./shows.ts";
import { CLUB_TABLES } from "./store-suite.ts";
import { until } from "./until.ts";

type Sql = (statement: string) => Promise<object[]> | object[];

async function race(ada: Guest, bo: Guest): Promise<string> {
  await ada.lobby.do("set-turn-timer", { seconds: 0 });
  await ada.lobby.do("start");
  await playOut([await ada.openMatch(), await bo.openMatch()]);
  return ada.matchId;
}

export function describeClubs(server: TestServer, sql: Sql): void {
  async function everythingStored(): Promise<string> {
    const tables = await Promise.all(CLUB_TABLES.map(async (it) => sql(`SELECT * FROM ${it}`)));
    return JSON.stringify(tables.flat());
  }

  it("counts the night on which it is started, and the next, when the parties are gone", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await playTableTop(ada, bo);
    await playTableTop(ada, bo);
    await ada.lobby.do("start-club", { name: " Friday  Club " });
    const [adas, bos] = [await ClubMember.of(server, ada), await ClubMember.of(server, bo)];
    assert.equal(ada.lobby.state.clubId, adas.clubId);
    assert.deepEqual(await adas.table(), ["Bo 6 2 2", "Ada 0 2 0"]);
    await deleteParty(ada);
    await server.restart();

    const [host, guest] = [await bos.enter(), await adas.enter()];
    assert.equal(guest.membership.code, host.membership.code);
    await playTableTop(host, guest);
    const { name, nights, table } = await adas.read();
    assert.deepEqual([name, nights.map(({ games }) => games)], ["Friday Club", [1, 2]]);
    assert.deepEqual(await bos.table(), ["Bo 6 3 2", "Ada 3 3 1"]);
    assert.ok(table[0]!.rating > 1000 && table[1]!.rating < 1000);
    const { course, rivals } = await adas.read<CareerView>(`/people/${table[1]!.personId}`);
    assert.ok(course.length === 2 && course[1]!.rating > course[0]!.rating);
    assert.deepEqual(rivals, [{ personId: table[0]!.personId, ahead: 1, behind: 2 }]);
  });

  it("opens one party for all who tap at once, with one seat each", async () => {
    const { guests, members } = await foundClub(server, "Bo", "Cy");
    await deleteParty(guests[0]);
    const seats = await Promise.all([...members, ...members].map((it) => it.knock()));
    assert.equal(new Set(seats.map(({ code }) => code)).size, 1);
    const { lobby } = await members[0].enter();
    assert.deepEqual(lobby.state.members.map(({ name }) => name).toSorted(), ["Ada", "Bo", "Cy"]);
  });

  it("counts a result once when the party's write of it fails, or is never reached", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    const [ada, bo] = guests;
    await ada.lobby.do("set-turn-timer", { seconds: 0 });
    await ada.lobby.do("start");
    const tabs = [await ada.openMatch(), await bo.openMatch()];
    await sql("ALTER TABLE club_results RENAME TO elsewhere");
    await playOut(tabs);
    await until(() => server.logged.some((line) => line.includes("club_results")));
    await server.restart();
    server.takeErrors();
    await sql("ALTER TABLE elsewhere RENAME TO club_results");
    assert.deepEqual(await sql("SELECT * FROM club_games"), []);

    const played = async () => (await members[0].read()).table.map((row) => row.played);
    assert.deepEqual(await played(), [1, 1], "Nobody has been back to the party");
    await server.restart();
    const { state } = await ada.openLobby();
    assert.deepEqual(await played(), [1, 1]);
    const pointsIn = (rows: { name: string; points: number }[]) =>
      Object.fromEntries(rows.map(({ name, points }) => [name, points]));
    assert.deepEqual(pointsIn((await members[0].read()).table), pointsIn(state.scoreboard));
  });

  it("follows a correction, in the party or afterwards, into a season that is closed", async () => {
    const { guests, members } = await foundClub(server, "Bo", "Cy");
    const [[ada, bo], [organiser, member]] = [guests, members];
    assert.equal(await organiser.ask("close-season", { season: 1 }), "nothing-to-crown");
    const sittingId = await playTableTop(ada, ada);
    assert.equal((await member.table())[0], "Ada 3 1 1");
    await ada.lobby.do("correct-winners", { matchId: sittingId, memberIds: [bo.id] });
    assert.deepEqual(await member.table(), ["Bo 3 1 1", "Ada 0 1 0", "Cy 0 1 0"]);

    for (const _ of [1, 2]) await organiser.do("close-season", { season: 1 });
    await playTableTop(ada, ada);
    const podiums = async () => (await member.read()).seasons.map(({ podium }) => podium);
    assert.deepEqual(await podiums(), [
      [{ personId: await member.idOf("Bo"), points: 3, place: 1 }],
    ]);
    assert.equal(await member.ask("correct-result", { sittingId, seats: [2] }), "organiser-only");
    assert.equal(await organiser.ask("correct-result", { sittingId, seats: [3] }), "did-not-play");
    await organiser.do("correct-result", { sittingId, seats: [2] });
    assert.deepEqual(await podiums(), [
      [{ personId: await member.idOf("Cy"), points: 3, place: 1 }],
    ]);
    assert.equal((await member.table())[0], "Ada 3 1 1");
  });

  it("crowns by wins when everybody has won, and so nobody has a point", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    await playTableTop(guests[0], guests[0], guests[1]);
    await guests[0].invite("Cy");
    const places = (await members[0].read()).table.map(({ place }) => place);
    assert.deepEqual(places, [1, 1, 3]);
    await members[0].do("close-season", { season: 1 });
    assert.deepEqual((await members[0].read()).seasons[0]?.podium, [
      { personId: await members[0].idOf("Ada"), points: 0, place: 1 },
      { personId: await members[0].idOf("Bo"), points: 0, place: 1 },
    ]);
  });

  it("renames nobody to another member's name, or to what looks like it", async () => {
    const [ada, bo] = (await foundClub(server, "Bo")).members;
    const personId = await bo.idOf("Bo");
    for (const name of ["Ada", " ada ", "\u0410da"]) {
      for (const asker of [ada, bo])
        assert.equal(await asker.ask("rename-person", { personId, name }), "name-taken");
    }
    await bo.do("rename-person", { personId, name: "BO" });
    assert.deepEqual(await bo.table(), ["Ada 0 0 0", "BO 0 0 0"]);
  });

  it("merges two people into one, who has both their results and both their tokens", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    await playTableTop(guests[0], guests[1]);
    await guests[1].leave();
    const again = await guests[0].invite("Bo");
    const namesake = await ClubMember.of(server, again);
    await playTableTop(guests[0], again);
    assert.deepEqual(await namesake.table(), ["Bo 3 1 1", "Bo 3 1 1", "Ada 0 2 0"]);

    const [intoId, personId] = [
      (await members[1].read()).personId,
      (await namesake.read()).personId,
    ];
    await members[0].do("merge-people", { personId, intoId });
    await members[0].do("rename-person", { personId: intoId, name: "Bo B" });
    assert.deepEqual(await namesake.table(), ["Bo B 6 2 2", "Ada 0 2 0"]);
    assert.equal((await namesake.read()).personId, intoId);
    assert.equal(await members[0].ask("remove-person", { personId }), "already-gone");
  });

  it("keeps a night's recap, and forgets every word of somebody who erases themselves", async () => {
    const { host, players } = await gather(server, "yes-but", 4);
    await host.lobby.do("start-club", { name: "Club" });
    const members = await Promise.all(players.map((it) => ClubMember.of(server, it)));
    await players[1]!.lobby.do("add-prompt", {
      gameId: "yes-but",
      text: "A secret llama, but ___",
    });
    await playToEnd(await start(players));
    await until(() => host.lobby.state.sitting?.status === "finished");
    const { body: atParty } = await server.post<NightView["recap"]>("api/recap", host.membership);
    await deleteParty(host);

    const night = `/nights/${(await members[0]!.read()).nights[0]!.id}`;
    const { recap } = await members[0]!.read<NightView>(night);
    const wordsOf = ({ works }: typeof recap) => works.map(({ words }) => words.at(-1)!);
    assert.deepEqual(wordsOf(recap), wordsOf(atParty));
    assert.equal(recap.awards.length, atParty.awards.length);
    assert.equal(recap.games[0]!.matchId, undefined);

    const { name } = recap.people[recap.works[0]!.makers[0]!]!;
    const leavers = new Set([members[Number(name.at(-1))]!, members[1]!]);
    for (const it of leavers) await it.do("erase-person", { personId: (await it.read()).personId });
    const stored = await everythingStored();
    for (const gone of [name, "Player 1", wordsOf(recap)[0]!])
      assert.ok(!stored.includes(gone), gone);
    assert.deepEqual(await sql("SELECT * FROM club_prompts"), []);
    assert.equal((await members[1]!.get()).status, 403);
    const heir = members.find((it) => !leavers.has(it))!;
    const { organiserId, personId, table } = await heir.read();
    assert.deepEqual([organiserId, table.length], [personId, 4 - leavers.size]);
    assert.equal((await heir.read<NightView>(night)).recap.people.length, table.length);
  });

  it("keeps each person's best with its replay, and tells the party of a record", async () => {
    const game = catalog.get("space-race")!;
    const figures = [
      [5, 7],
      [6, 8],
      [4, 9],
    ];
    const feats = () =>
      figures[0]!.map((figure, who) => ({
        kind: "lap",
        who,
        figure,
        isLowBest: true,
        from: 0,
        to: 1,
      }));
    await server.restart({
      catalog: new Map([["space-race", { ...game, awards: { ...game.awards!, feats } }]]),
    });
    const { guests, members } = await foundClub(server, "Bo");
    const matchIds: string[] = [];
    for (; figures.length > 0; figures.shift()) {
      matchIds.push(await race(guests[0], guests[1]));
      await until(() => guests[0].lobby.state.sitting?.status === "finished");
      await members[0].read();
    }
    await until(() => guests[0].lobby.state.clubNews.length > 0);
    const { kind, who, figure } = guests[0].lobby.state.clubNews[0]!;
    assert.deepEqual([kind, who, figure], ["record", "Ada", 4]);
    const original = await server.record(matchIds[2]!);
    await deleteParty(guests[0]);

    const { records, own } = await members[1].read<Record<string, { figure: number }[]>>("/bests");
    assert.deepEqual([records!.map((it) => it.figure), own!.map((it) => it.figure)], [[4], [7]]);
    assert.deepEqual(await members[1].read<MatchRecord>(`/replays/${matchIds[2]}`), original);
    assert.equal((await members[1].get(`/replays/${matchIds[0]}`)).status, 200);
    assert.equal(
      (await members[1].get(`/replays/${matchIds[1]}`)).body.refusal?.code,
      "already-gone",
    );
  });

  it("hands its prompts, table-top games and currency to the next party", async () => {
    const ada = await createParty(server);
    const [bo, troll] = [await ada.invite("Bo"), await ada.invite("Troll")];
    const write = (guest: Guest, text: string) =>
      guest.lobby.do("add-prompt", { gameId: "yes-but", text });
    await write(ada, "Before the club, but ___");
    await ada.lobby.do("start-club", { name: "Club" });
    const bos = await ClubMember.of(server, bo);
    for (const text of ["Kept, but ___", "Regretted, but ___", "Withdrawn, but ___"])
      await write(bo, text);
    await bo.lobby.do("take-back-prompt", { gameId: "yes-but", text: "Regretted, but ___" });
    await bos.do("take-back-prompt", { gameId: "yes-but", text: "withdrawn, but ___" });
    await write(troll, "Rude, but ___");
    await ada.lobby.do("mute", { memberId: troll.id, on: true });
    await ada.lobby.do("set-currency", { currency: "EUR" });
    await playTableTop(ada, bo);
    const { prompts } = await bos.read<ShelfView>("/shelf");
    assert.deepEqual(prompts, [{ gameId: "yes-but", count: 2, own: ["Kept, but ___"] }]);
    await deleteParty(ada);

    const { lobby, id } = await bos.enter();
    const { title, ownerId } = lobby.state.games.at(-1)!;
    assert.deepEqual([title, ownerId, lobby.state.currency], ["Pictionary", id, "EUR"]);
    const saved: unknown = await lobby.room.request("save-pack", { gameId: "yes-but" });
    assert.deepEqual(saved, { prompts: ["Before the club, but ___", "Kept, but ___"] });
    await lobby.do("take-back-game", { gameId: lobby.state.games.at(-1)!.id });
    assert.deepEqual((await bos.read<ShelfView>("/shelf")).tableTops, []);
  });

  it("carries what is unpaid over, set against what is owed the other way", async () => {
    const { guests, members } = await foundClub(server, "Bo", "Cy");
    const [adas, bos, cys] = members;
    const [ada, bo, cy] = [await adas.idOf("Ada"), await adas.idOf("Bo"), await adas.idOf("Cy")];
    const debts = async () =>
      (await cys.read<Debt[]>("/debts")).map(({ fromId, toId, pennies }) => [
        fromId,
        toId,
        pennies,
      ]);
    await guests[0].lobby.do("add-snack", { description: "Crisps", cost: "9" });
    assert.deepEqual(await debts(), [], "Tonight's bill is the party's own");
    await deleteParty(guests[0]);
    assert.deepEqual(await debts(), [
      [bo, ada, 300],
      [cy, ada, 300],
    ]);

    const [host] = [await bos.enter(), await adas.enter()];
    await host.lobby.do("add-snack", { description: "Cake", cost: "10.02" });
    await deleteParty(host);
    assert.deepEqual(await debts(), [
      [cy, ada, 300],
      [ada, bo, 201],
    ]);
    const payment = { fromId: ada, toId: bo, currency: "GBP" } as const;
    assert.equal(await cys.ask("settle-debt", payment), "organiser-only");
    await bos.do("settle-debt", payment);
    assert.deepEqual(await debts(), [[cy, ada, 300]]);
  });

  it("leaves nothing behind when it is deleted, and its party goes on", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    await playTableTop(guests[0], guests[1]);
    assert.equal(await members[1].ask("delete-club", {}), "organiser-only");
    await members[0].do("delete-club", {});
    await until(() => guests[1].lobby.state.clubId === "" && !guests[1].you?.clubToken);
    await playTableTop(guests[0], guests[1]);
    assert.equal(await everythingStored(), "[]");

    await guests[0].lobby.do("start-club", { name: "Again" });
    assert.deepEqual(await (await ClubMember.of(server, guests[0])).table(), [
      "Bo 6 2 2",
      "Ada 0 2 0",
    ]);
  });
}
