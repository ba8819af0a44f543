import assert from "node:assert/strict";
import { mock } from "node:test";
import Papa from "papaparse";
import type { ClubPass } from "../../shared/club/view.ts";
import { range } from "../../shared/lists.ts";
import type { Membership, ScreenPass } from "../../shared/wire/protocol.ts";
import { describeClubs } from "../support/club-suite.ts";
import { ClubMember, deleteParty, foundClub, playTableTop } from "../support/clubs.ts";
import { createParty, Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const DAY_MS = 24 * 3_600_000;

describe("A club", () => {
  const server = useServer({ tempo: 100 });
  afterEach(() => mock.timers.reset());

  /** Only the date moves. */
  async function comeBackAfter(days: number, settings = {}): Promise<void> {
    const now = Date.now() + days * DAY_MS;
    await server.stop();
    mock.timers.reset();
    mock.timers.enable({ apis: ["Date"], now });
    await server.restart(settings);
  }

  describe("as on any database", () => describeClubs(server, (statement) => server.sql(statement)));

  it("gives the server's public address for its links", async () => {
    await server.restart({ publicUrl: "https://party.example/games" });
    const { members } = await foundClub(server);
    assert.equal((await members[0].read()).serverUrl, "https://party.example/games/");
    server.showTunnel({ status: "up", url: "https://tunnel.example/" });
    assert.equal((await members[0].read()).serverUrl, "https://tunnel.example/");
  });

  it("is started by the host alone, once, with a name", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    const codeOf = async (guest: Guest, name: string) =>
      (await guest.lobby.ask("start-club", { name }))?.code;
    assert.deepEqual(
      [await codeOf(bo, "A"), await codeOf(ada, " "), await codeOf(ada, "x".repeat(61))],
      ["host-only", "text-missing", "text-too-long"],
    );
    assert.equal(bo.you?.clubToken, undefined);
    await bo.lobby.close();
    const codes = [await codeOf(ada, "A"), await codeOf(ada, "A"), await codeOf(ada, "B")];
    assert.deepEqual(codes, [undefined, undefined, "already-a-club"]);
    await bo.openLobby();
    const { token } = await ClubMember.of(server, bo);
    assert.ok(
      !JSON.stringify(server.sql("SELECT * FROM club_tokens, parties")).includes(token.slice(-32)),
    );
  });

  it("tells a stranger, a TV and another club's member nothing", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    const other = (await foundClub(server)).members[0];
    const { code, token } = guests[0].membership;
    const tv = (await server.post<ScreenPass>(`api/parties/${code}/screens`)).body;
    const forged = `${members[0].clubId}.${other.token.split(".")[1]}`;
    const parts = "/people/1 /nights/x /bests /replays/x /shelf /debts /export.json /export.csv";
    for (const clubToken of ["", token, tv.token, other.token, forged]) {
      for (const part of ["", ...parts.split(" "), "/parties", "/delete-club"]) {
        const { status, body } = await server.post(members[0].path + part, { clubToken });
        assert.deepEqual([status, body], [403, { refusal: { code: "not-in-club" } }], part);
      }
    }
    assert.doesNotMatch(
      JSON.stringify(await members[1].read()) + (await members[1].download("json")),
      /"age"|hash/i,
    );
  });

  it("moves a seat to another phone only when that connects", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    const { id } = guests[1];
    const phone = new Guest(server, await members[1].knock());
    await guests[1].lobby.do("say", { text: "Still here" });
    await phone.openLobby();
    await guests[1].lobby.closed();
    assert.deepEqual([phone.id, phone.lobby.state.members.length], [id, 2]);
    const { personId } = await (await ClubMember.of(server, phone)).read();
    assert.equal(personId, (await members[1].read()).personId);
    const old = await server.post("api/connections", guests[1].membership);
    assert.deepEqual(old.body.refusal, { code: "not-a-member", why: "moved" });
  });

  it("knows who joins by the code from their token, and lets them in beside a namesake", async () => {
    const { guests, members } = await foundClub(server, "Bo", "Cy");
    await guests[1].lobby.do("set-face", { face: "1230" });
    await deleteParty(guests[0]);
    const ada = await members[0].enter();
    const clubTokens = members.map(({ token }) => token);
    const bo = await ada.invite("bo ", { clubTokens });
    const stranger = await ada.invite("Cy");
    const cy = await members[2].enter();
    const seen = cy.lobby.state.members;
    assert.deepEqual(
      [seen.map(({ name }) => name), seen[1]!.face],
      [["Ada", "Bo", "Cy", "Cy 2"], "1230"],
    );
    await playTableTop(ada, bo, cy);
    assert.deepEqual(await members[0].table(), ["Bo 3 1 1", "Cy 3 1 1", "Ada 0 1 0", "Cy 0 1 0"]);

    const gatecrasher = await ClubMember.of(server, stranger);
    for (const { id } of [stranger, bo]) await ada.lobby.do("remove", { memberId: id });
    assert.deepEqual(
      [(await gatecrasher.get()).status, (await members[1].get()).status],
      [403, 200],
    );
  });

  it("does not come with a seat that the host hands on", async () => {
    const { guests } = await foundClub(server, "Bo");
    await guests[1].lobby.close();
    await until(() => guests[0].lobby.state.members.some(({ isOnline }) => !isOnline));
    const claimant = await guests[0].claim("Bo");
    await guests[0].answerClaim(true);
    await claimant.openLobby();
    assert.equal(claimant.you?.clubToken, undefined);
  });

  it("lets in whom the organiser approves, as the person that the organiser names", async () => {
    const { members } = await foundClub(server, "Bo");
    const [organiser, bos] = members;
    async function claim(name: string): Promise<ClubMember> {
      const { body } = await server.post<ClubPass>(`${organiser.path}/claims`, { name });
      return new ClubMember(server, body.clubToken);
    }
    const [phone, impostor] = [await claim("Bob"), await claim("Ada")];
    assert.deepEqual((await phone.get()).body, {
      refusal: { code: "not-in-club", isWaiting: true },
    });
    assert.deepEqual((await bos.read()).claims, []);
    const { claims } = await organiser.read();
    const claimOf = (name: string) => claims.find((it) => it.name === name)!.id;
    const [claimId, personId] = [claimOf("Bob"), await bos.idOf("Bo")];
    assert.equal(await bos.ask("answer-claim", { claimId, personId }), "organiser-only");
    await organiser.do("answer-claim", { claimId, personId });
    await organiser.do("answer-claim", { claimId: claimOf("Ada") });
    assert.equal((await phone.read()).personId, personId);
    assert.deepEqual((await impostor.get()).body, { refusal: { code: "not-in-club" } });

    await phone.do("sign-out-others", {});
    assert.deepEqual([(await bos.get()).status, (await phone.get()).status], [403, 200]);
    assert.equal(await organiser.ask("remove-person", { personId: 1 }), "hand-over-first");
    await organiser.do("hand-over", { personId });
    await phone.do("remove-person", { personId: 1 });
    assert.deepEqual([(await organiser.get()).status, await phone.table()], [403, ["Bo 0 0 0"]]);
  });

  it("has the points of a knock-out, even of one from before it began", async () => {
    const ada = await createParty(server);
    const guests = [ada, await ada.invite("Bo"), await ada.invite("Cy")];
    async function knockOut(): Promise<void> {
      await ada.lobby.do("start-knock-out");
      for (const _ of range(2)) {
        await ada.lobby.do("start");
        const memberIds = [ada.lobby.state.sitting!.players[0]!.memberId];
        await ada.lobby.do("name-winners", { matchId: ada.matchId, memberIds });
      }
    }
    await playTableTop(ada, ada);
    await knockOut();
    await ada.lobby.do("pick-game", { gameId: "space-race" });
    await playTableTop(ada, guests[1]!);
    await ada.lobby.do("start-club", { name: "Club" });
    const member = await ClubMember.of(server, ada);
    async function assertSameAsParty(): Promise<void> {
      const pointsIn = (rows: { name: string; points: number }[]) =>
        rows.map((it) => `${it.name} ${it.points}`).toSorted();
      assert.deepEqual(pointsIn((await member.read()).table), pointsIn(ada.lobby.state.scoreboard));
    }
    await assertSameAsParty();
    await knockOut();
    await assertSameAsParty();
    for (const memberIds of [[], [ada.lobby.state.sitting!.players[1]!.memberId]]) {
      await ada.lobby.do("correct-winners", { matchId: ada.matchId, memberIds });
      await assertSameAsParty();
    }
  });

  it("tells the party of a streak, of its end and of a rivalry", async () => {
    const [ada, bo] = (await foundClub(server, "Bo")).guests;
    async function newsAfter(...winners: Guest[]): Promise<string[]> {
      for (const winner of winners) await playTableTop(ada, winner);
      await until(() => ada.lobby.state.clubNews[0]?.sittingId === ada.matchId);
      return ada.lobby.state.clubNews.map((it) =>
        [it.kind, it.who, it.figure, it.other, it.otherFigure].join(),
      );
    }
    assert.deepEqual(await newsAfter(bo, bo, bo), ["streak,Bo,3,,0"]);
    assert.deepEqual(await newsAfter(ada), ["streak-ended,Bo,3,,0"]);
    assert.deepEqual(await newsAfter(bo, ada), ["rivalry,Ada,2,Bo,4"]);
  });

  it("opens a new party next week, though last week's tab is open, with everybody's age kept up", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    await playTableTop(guests[0], guests[0]);
    await comeBackAfter(7);
    await guests[0].openLobby();
    assert.equal((await members[1].read()).tonight, undefined);
    const seat = await members[1].knock();
    assert.notEqual(seat.partyId, guests[0].membership.partyId);
    assert.equal((await members[0].read()).tonight?.partyId, seat.partyId);

    await comeBackAfter(400);
    assert.deepEqual(server.sql("SELECT id FROM parties"), []);
    assert.deepEqual(await members[1].table(), ["Ada 3 1 1", "Bo 0 1 0"]);
    assert.equal((await members[1].enter()).you?.age, 31);
  });

  it("is deleted after CLUB_RETENTION_DAYS without a visit, and no sooner", async () => {
    const [member] = (await foundClub(server)).members;
    for (const days of [729, 729]) {
      await comeBackAfter(days);
      assert.equal((await member.get()).status, 200);
    }
    await comeBackAfter(731, { clubRetentionDays: "0" });
    assert.equal(server.sql("SELECT id FROM clubs").length, 1);
    await server.restart({ clubRetentionDays: "730" });
    assert.deepEqual(server.sql("SELECT id FROM clubs"), []);
  });

  it("asks for the age of somebody who had left before it began", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await playTableTop(ada, bo);
    await bo.leave();
    await ada.lobby.do("start-club", { name: "Club" });
    const organiser = await ClubMember.of(server, ada);
    const { clubToken } = (await server.post<ClubPass>(`${organiser.path}/claims`, { name: "Bo" }))
      .body;
    const claimId = (await organiser.read()).claims[0]!.id;
    await organiser.do("answer-claim", { claimId, personId: await organiser.idOf("Bo") });
    const bos = new ClubMember(server, clubToken);
    assert.equal((await bos.read()).needsAge, true);
    const { body } = await server.post<Membership>(`${bos.path}/parties`, { clubToken });
    assert.equal(body.refusal?.field, "age");
    await bos.knock({ age: "12" });
    await ada.lobby.catchUp();
    assert.deepEqual(
      ada.lobby.state.scoreboard.map(({ points, hasLeft }) => [points, hasLeft]),
      [
        [3, undefined],
        [0, undefined],
      ],
    );
    assert.equal((await bos.read()).needsAge, false);
  });

  it("is exported whole, with what was typed kept as text", async () => {
    const { guests, members } = await foundClub(server, '=1+1;"x",y');
    await playTableTop(guests[0], guests[1]);
    await playTableTop(guests[0]);
    const rows = Papa.parse<Record<string, string>>(await members[1].download("csv"), {
      header: true,
      skipEmptyLines: true,
    }).data;
    assert.deepEqual(
      rows.map((row) => [row.Game, row.Name, row.Won, row.Points].join(" ")),
      [
        "Pictionary Ada 0 0",
        `Pictionary '=1+1;"x",y 1 3`,
        "Pictionary Ada 0 0",
        `Pictionary '=1+1;"x",y 0 0`,
      ],
    );
    const { table, games, nights } = JSON.parse(await members[1].download("json")) as Record<
      "table" | "games" | "nights",
      { seats: { name: string }[] }[]
    >;
    assert.deepEqual([table, games.length, nights.length], [(await members[1].read()).table, 2, 1]);
    assert.equal(games[0].seats[1].name, '=1+1;"x",y');
  });

  it("works its tables out again, to the same, if their store is lost or damaged", async () => {
    const { guests, members } = await foundClub(server, "Bo", "Cy");
    for (const at of range(25)) {
      await playTableTop(guests[0], guests[(at % 7) % 3]!);
      if (at % 10 === 5) await members[0].do("close-season", { season: (at + 5) / 10 });
    }
    const before = await members[0].read();
    for (const harm of ["DELETE FROM club_ledgers", "UPDATE club_ledgers SET document = '{'"]) {
      server.sql(harm);
      await server.restart();
      assert.deepEqual(await members[0].read(), { ...before, serverUrl: server.url });
    }
  });
});
