/** What the store must do on any database. */
import assert from "node:assert/strict";
import type { Lease, Ownership } from "../../server/store/ownership.ts";
import { isMatchDamage, isStale } from "../../server/store/faults.ts";
import type { NewMatch } from "../../server/store/matches.ts";
import { keyOfPrompt, noteDealt } from "../../server/store/prompts.ts";
import { Store } from "../../server/store/store.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import { range } from "../../shared/lists.ts";
import { drawLot } from "../../shared/match/fairness.ts";
import { copyParty, makeParty } from "../../shared/party/party.ts";
import { readRing } from "../../shared/wire/ring.ts";
import { catalog } from "./catalog.ts";
import { boardOf, join, lobbyOf, partyOf, playTableTop, run, withTableTop } from "./party.ts";

/** A database that is empty at the start of each test. */
export interface Database {
  place(): Parameters<typeof Store.open>[0];
  /** Runs a statement behind the store's back. */
  sql(statement: string): Promise<object[]>;
}

const SECRET = "5e".repeat(32);
const RESULT = { places: [1, 2], winners: [0] };

export const rollBy = (seat: number) => ({ seat, action: { kind: "roll" } });
const chatLine = (number: number) => ({
  number,
  name: "Zoë 🎲",
  badge: 3,
  text: `'${number}'`,
  receipt: null,
});

export const CLUB_TABLES = [
  ..."people tokens guests games results works bests replays ledgers prompts debts"
    .split(" ")
    .map((name) => `club_${name}`),
  "clubs",
];

const BACK_TO_SECOND_VERSION = [
  "DELETE FROM kysely_migration WHERE name > '003'",
  "ALTER TABLE chat DROP COLUMN receipt",
  ...CLUB_TABLES.map((name) => `DROP TABLE ${name}`),
  "DROP TABLE sittings",
  "DROP TABLE prompts",
  "DROP TABLE dealt_prompts",
  "ALTER TABLE matches DROP COLUMN format",
  "ALTER TABLE matches DROP COLUMN is_faulty",
];

function newMatch(id: string): NewMatch {
  const seats = ["Ada", "Bo"].map((name, badge) => ({ name, badge, isBot: false }));
  const lot = drawLot(SECRET, ["", ""]);
  const setup = { game: "space-race" as const, rulesVersion: 1, seats, options: {}, ...lot };
  return { id, setup, awaitedSeats: [0, 1] };
}

export async function takeLease(ownership: Ownership, id: string): Promise<Lease> {
  return (await ownership.takeOver((await ownership.current(id))!))!;
}

/** A stored party, "party", at a match, "match-1", that no room has opened. */
export async function storeRace({ parties }: Store) {
  const lobby = partyOf("Ada", "Bo");
  await parties.insert(lobby);
  const owner = await takeLease(parties.ownership, lobby.id);
  const party = run(lobby, "Ada", "start");
  await parties.save(owner, party, { opened: newMatch("match-1") });
  return { party, owner };
}

export function describeStore(database: Database): void {
  let store: Store;
  beforeEach(async () => (store = await Store.open(database.place(), catalog)));
  afterEach(() => store.close());

  const claimMatch = () => takeLease(store.matches.ownership, "match-1");
  const recordOf = async (id: string) => (await store.matches.find(id))?.record;

  async function reopen(meanwhile: string[] = []): Promise<void> {
    await store.close();
    for (const statement of meanwhile) await database.sql(statement);
    store = await Store.open(database.place(), catalog);
  }

  it("finds a party by its id and by its code, whatever its text", async () => {
    const party = makeParty(catalog, "party", "BCDFG", "'; -- \\ \0 \ud83d 🎲");
    assert.equal(await store.parties.insert(party), true);
    assert.equal((await store.parties.find("id", "party"))?.theme, party.theme);
    assert.equal((await store.parties.find("code", "BCDFG"))?.id, "party");
    assert.equal(await store.parties.find("code", "GFDCB"), undefined);
  });

  it("gives a code to one of the parties that race for it", async () => {
    const parties = range(8).map((at) => makeParty(catalog, `party-${at}`, "BCDFG", "Race"));
    const outcomes = await Promise.all(parties.map((party) => store.parties.insert(party)));
    assert.equal(outcomes.filter(Boolean).length, 1);
    const winner = parties[outcomes.indexOf(true)];
    assert.equal((await store.parties.find("code", "BCDFG"))?.id, winner?.id);
  });

  it("finds nothing by an id that no database could hold", async () => {
    assert.equal(await store.parties.find("id", "a\0b"), undefined);
    assert.equal(await store.matches.find("a\0b"), undefined);
  });

  it("keeps the latest 100 lines of chat, in order", async () => {
    const { owner } = await storeRace(store);
    for (const number of range(105)) await store.parties.addChatLine(owner, chatLine(number));
    const { slots, count } = await store.parties.loadChat("party");
    assert.deepEqual(readRing(slots, count), range(105).slice(5).map(chatLine));
    assert.equal((await database.sql("SELECT * FROM chat")).length, 100);
  });

  it("keeps a log in order, and ends the match with the entry that has a result", async () => {
    await storeRace(store);
    const owner = await claimMatch();
    const log = range(12).map((at) => rollBy(at % 2));
    for (const [at, entry] of log.entries()) {
      assert.deepEqual(await store.matches.findEnding("match-1"), { status: "playing" });
      await store.matches.append(owner, at, entry, { result: at === 11 ? RESULT : undefined });
    }
    await assert.rejects(store.matches.append(owner, 12, rollBy(0)), isStale);
    assert.deepEqual(await store.matches.loadLog("match-1"), log);
    const ending = await store.matches.findEnding("match-1");
    assert.deepEqual(ending, { status: "finished", result: RESULT });
  });

  it("calls a log with a gap damaged", async () => {
    await storeRace(store);
    await store.matches.append(await claimMatch(), 1, rollBy(0));
    await assert.rejects(store.matches.loadLog("match-1"), isMatchDamage);
  });

  it("takes a seat's randomness once, and none after a room has opened", async () => {
    await storeRace(store);
    const [first, second] = ["a1".repeat(32), "b2".repeat(32)];
    assert.equal(await store.matches.contribute("match-1", 0, first), true);
    assert.equal(await store.matches.contribute("match-1", 0, second), false);
    await claimMatch();
    assert.equal(await store.matches.contribute("match-1", 1, second), false);
    assert.equal((await recordOf("match-1"))?.seed, drawLot(SECRET, [first, ""]).seed);
  });

  it("saves a reset whole, or not at all if the match has just ended", async () => {
    const { party, owner } = await storeRace(store);
    await store.parties.save(owner, party, { abandonedId: "match-1", opened: newMatch("match-2") });
    const { status, next } = (await recordOf("match-1"))!;
    assert.deepEqual([status, next], ["abandoned", "match-2"]);

    const late = { abandonedId: "match-1", opened: newMatch("match-3") };
    await assert.rejects(store.parties.save(owner, { ...party, theme: "Late" }, late), isStale);
    assert.equal(await recordOf("match-3"), undefined);
    assert.equal((await store.parties.find("id", "party"))?.theme, party.theme);
  });

  it("lists a running match only while its party is listed", async () => {
    const { party, owner } = await storeRace(store);
    assert.deepEqual(await store.parties.listMatches(10), []);
    await store.parties.save(owner, { ...party, isListed: true }, {});
    const listed = await store.parties.listMatches(10);
    assert.deepEqual(listed, [{ id: "match-1", game: "space-race", players: 2 }]);
  });

  it("turns down every write of an owner who has been taken over", async () => {
    const { party, owner } = await storeRace(store);
    const matchOwner = await claimMatch();
    await takeLease(store.parties.ownership, "party");
    await claimMatch();
    const rows = () =>
      Promise.all(
        ["parties", "chat", "matches", "log"].map((it) => database.sql(`SELECT * FROM ${it}`)),
      );
    const before = await rows();

    await assert.rejects(store.parties.save(owner, { ...party, theme: "Stale" }, {}), isStale);
    await assert.rejects(store.parties.addChatLine(owner, chatLine(0)), isStale);
    await assert.rejects(store.parties.noteVisit(owner), isStale);
    await assert.rejects(store.matches.append(matchOwner, 0, rollBy(0)), isStale);
    await assert.rejects(
      store.matches.append(matchOwner, 0, rollBy(0), { result: RESULT }),
      isStale,
    );
    assert.equal(await store.parties.delete(owner), false);
    assert.deepEqual(await rows(), before);
  });

  it("lets one of many racing take-overs win", async () => {
    await storeRace(store);
    const { ownership } = store.matches;
    const seen = (await ownership.current("match-1"))!;
    const leases = await Promise.all(range(8).map(() => ownership.takeOver(seen)));
    assert.deepEqual(leases.filter(Boolean), [{ id: "match-1", owner: 1 }]);
  });

  it("shows a new owner every entry that the old one was told is stored", async () => {
    await storeRace(store);
    let owner = await claimMatch();
    let stored = 0;
    for (let round = 0; round < 50; round++) {
      const appending = store.matches.append(owner, stored, rollBy(0)).then(
        () => stored++,
        (error: unknown) => assert.ok(isStale(error)),
      );
      owner = (await store.matches.ownership.takeOver(owner))!;
      const log = await store.matches.loadLog("match-1");
      await appending;
      assert.equal(log.length, stored);
    }
  });

  it("deletes an unvisited party with all that is its own, and nothing else", async () => {
    const { owner } = await storeRace(store);
    await store.parties.addChatLine(owner, chatLine(0));
    await store.matches.append(await claimMatch(), 0, rollBy(0));
    await database.sql("UPDATE parties SET visited_at = '2020-01-01T00:00:00.000Z'");
    await store.parties.insert(makeParty(catalog, "other", "GFDCB", "Other"));

    assert.deepEqual(await store.parties.unvisitedSince(new Date("2021-01-01")), [owner]);
    assert.equal(await store.parties.delete(owner), true);
    assert.deepEqual(await database.sql("SELECT id FROM parties"), [{ id: "other" }]);
    for (const table of ["chat", "matches", "log"]) {
      assert.deepEqual(await database.sql(`SELECT * FROM ${table}`), []);
    }
  });

  it("brings a database from the first version up to date, with its parties", async () => {
    const party = partyOf("Ada");
    const { isListed: _listed, screens: _screens, isCodeHidden: _hidden, ...old } = party;
    await store.parties.insert(party);
    await reopen([
      ...BACK_TO_SECOND_VERSION,
      "DELETE FROM kysely_migration WHERE name > '002'",
      "DROP INDEX parties_on_show",
      "ALTER TABLE parties DROP COLUMN is_on_show",
      `UPDATE parties SET document = '${JSON.stringify(old)}'`,
    ]);
    const { isListed, screens, members } = (await store.parties.find("id", "party"))!;
    assert.deepEqual([isListed, screens, members[0]?.name], [false, [], "Ada"]);
    assert.deepEqual(await store.parties.listMatches(10), []);
  });

  it("keeps the points and credit that went by name, and passes over a damaged party", async () => {
    const { scores: _scores, leavers: _leavers, ...party } = partyOf("Ada", "Ben");
    const player = (memberId: number, name: string) => ({ memberId, name, badge: 5, isBot: false });
    const duel = (loser: object) => ({
      id: "duel",
      gameId: "quidditch",
      status: "finished",
      players: [player(1, "Ada"), loser],
      result: { places: [1, 2], winners: [0] },
    });
    // BEN left and came back as Ben, and Cy left for good.
    const sittings = [duel(player(7, "BEN")), duel(player(2, "Ben")), duel(player(8, "Cy"))];
    const snacks = [
      { id: 9, description: "Crisps", pennies: 600, provider: { id: 7, name: "BEN" } },
    ];
    await store.parties.insert(partyOf("Ada"));
    await store.parties.insert({ ...partyOf("Di"), id: "damaged", code: "ZZZZZ" });
    await reopen([
      ...BACK_TO_SECOND_VERSION,
      `UPDATE parties SET document = '${JSON.stringify({ ...party, sittings, snacks, lastId: 9 })}'`,
      "UPDATE parties SET document = '{' WHERE id = 'damaged'",
    ]);
    const opened = (await store.parties.find("id", "party"))!;
    assert.deepEqual(boardOf(opened), ["1. Ada 9", "2. Ben 4", "3. Cy 2"]);
    assert.deepEqual(lobbyOf(opened).payments, [{ from: "Ada", to: "Ben", pennies: 300 }]);
    assert.equal(join(opened, "Cy").namesakeId, 8);
  });

  it("moves all but the latest of a long evening's sittings to rows, and loses none", async () => {
    let party = withTableTop(partyOf("Ada", "Ben"), "Ada");
    for (const game of range(130)) party = playTableTop(party, game % 3 === 0 ? "Ada" : "Ben");
    await store.parties.insert(party);
    await reopen(BACK_TO_SECOND_VERSION);

    const opened = (await store.parties.find("id", "party"))!;
    assert.deepEqual(boardOf(opened), [`1. Ben ${3 * 86}`, `2. Ada ${3 * 44}`]);
    const { sittings } = copyParty(party);
    assert.deepEqual(
      [...(await store.parties.loadSittings(opened, 200)), ...opened.sittings],
      sittings,
    );
    assert.deepEqual(await store.parties.loadSittings(opened, 100), sittings.slice(29, 129));
    assert.deepEqual(await store.parties.findSitting(opened, "match-1"), sittings[0]);
    assert.equal(opened.sittings.length, 1);
  });

  it("reads a record's format from its row", async () => {
    await storeRace(store);
    await reopen(BACK_TO_SECOND_VERSION);
    assert.equal((await recordOf("match-1"))?.format, 1);
    await database.sql("UPDATE matches SET format = 2");
    assert.equal((await recordOf("match-1"))?.format, 2);
  });

  it("reads a log of several pages whole", async () => {
    await storeRace(store);
    const owner = await claimMatch();
    const log = range(200).map((at) => rollBy(at % 2));
    for (const [at, entry] of log.entries()) await store.matches.append(owner, at, entry);
    assert.deepEqual(await store.matches.loadLog("match-1"), log);
  });

  describe("prompts", () => {
    const PACK = range(6).map((at) => `Built-in ${at}`);
    let owner: Lease;
    let random: Random;
    beforeEach(async () => {
      ({ owner } = await storeRace(store));
      random = new Random(seedFromText("prompts"));
    });

    const own = (texts: string[], from = 0) =>
      texts.map((text, at) => {
        const number = from + at;
        return {
          number,
          gameId: "quiz",
          key: keyOfPrompt(text),
          text,
          memberId: number,
          isFromPack: at > 0,
        };
      });
    const choose = (count: number, changes = {}) => {
      const order = { partyId: "party", gameId: "quiz", pack: PACK, isAllowed: () => true };
      return store.prompts.choose({ ...order, count, random, ...changes });
    };
    async function deal(count: number): Promise<string[]> {
      const prompts = await choose(count);
      await noteDealt(store["db"], "party", "quiz", prompts);
      return prompts;
    }

    it("deals the party's own, then the pack, and then the longest unseen", async () => {
      await store.prompts.add(owner, own(["A", "B", "C"]));
      const seen = [...(await deal(4)), ...(await deal(4))];
      await reopen();
      seen.push(...(await deal(4)));
      assert.deepEqual(seen.slice(0, 3).toSorted(), ["A", "B", "C"]);
      assert.deepEqual(seen.slice(3, 9).toSorted(), PACK);
      assert.deepEqual(seen.slice(9), seen.slice(0, 3));
      await store.prompts.add(owner, own(["D"], 3));
      assert.deepEqual(await deal(10), ["D", ...seen.slice(3)]);
    });

    it("only reads as it chooses, and chooses at random", async () => {
      await store.prompts.add(owner, own(["A", "B", "C"]));
      const firsts = await Promise.all(range(30).map(() => choose(1)));
      assert.deepEqual(new Set(firsts.flat()), new Set("ABC"));
      assert.deepEqual(await database.sql("SELECT * FROM dealt_prompts"), []);
    });

    it("takes prompts that are typed alike for one, and leaves out what is not allowed", async () => {
      await store.prompts.add(owner, own(["built in 0!", "Rude", "Twice", "twice."]));
      const isAllowed = ({ memberId }: { memberId: number }) => memberId === 0 || memberId === 3;
      const chosen = await choose(7, { isAllowed });
      assert.deepEqual(chosen.toSorted(), [...PACK.slice(1), "built in 0!", "twice."]);
      assert.deepEqual((await choose(6, { isAllowed: () => false })).toSorted(), PACK);
      await noteDealt(store["db"], "party", "quiz", ["Built-in 0", "Twice", "Twice"]);
      assert.deepEqual((await choose(8)).slice(6, 7), ["built in 0!"]);
    });

    it("keeps games and parties apart, and repeats a pack that is too small", async () => {
      await store.prompts.add(owner, own(["A"]));
      await noteDealt(store["db"], "party", "other", ["A"]);
      assert.deepEqual(await choose(1), ["A"]);
      assert.deepEqual(await choose(2, { gameId: "other", pack: ["B"] }), ["B", "B"]);
      assert.deepEqual(await choose(2, { partyId: "other", pack: ["B"] }), ["B", "B"]);
    });

    it("stores a full pack whole or not at all, for the party's owner alone", async () => {
      const longest = range(100).map((at) => String.fromCodePoint(0x20000 + at * 97).repeat(16));
      const prompts = own([longest.join(""), ...range(999).map((at) => `'${at}'`)]);
      await store.prompts.add(owner, prompts);
      await assert.rejects(store.prompts.add(owner, own(["Taken", "Free"], 999)), isStale);
      await store.prompts.remove(owner, [1, 2]);
      await takeLease(store.parties.ownership, "party");
      await assert.rejects(store.prompts.add(owner, own(["Late"], 1000)), isStale);
      await assert.rejects(store.prompts.remove(owner, [0]), isStale);
      assert.deepEqual(await store.prompts.load("party"), prompts.toSpliced(1, 2));
    });

    it("deletes them with the party", async () => {
      await store.prompts.add(owner, own(["A"]));
      await deal(2);
      await store.parties.delete(owner);
      for (const table of ["prompts", "dealt_prompts"]) {
        assert.deepEqual(await database.sql(`SELECT * FROM ${table}`), []);
      }
    });
  });

  it("refuses a database from a newer version, and leaves it as it was", async () => {
    await storeRace(store);
    const future = "INSERT INTO kysely_migration VALUES ('999-future', '2099-01-01T00:00:00.000Z')";
    await assert.rejects(reopen([future]), /from a newer version/);
    await database.sql("DELETE FROM kysely_migration WHERE name = '999-future'");
    store = await Store.open(database.place(), catalog);
    assert.equal((await recordOf("match-1"))?.status, "playing");
  });
}
