import assert from "node:assert/strict";
import { itemAt, range } from "../../../shared/lists.ts";
import type { Party } from "../../../shared/party/party.ts";
import { en } from "../../../shared/text/en/index.ts";
import { refusalOf, sentenceOf } from "../../support/outcomes.ts";
import { attempt, join, lobbyOf, partyOf, run, SIX, withTableTop } from "../../support/party.ts";

const CRISPS = { description: "Crisps", cost: "1" };

function bring(party: Party, who: string, ...costs: string[]): Party {
  return costs.reduce((so, cost) => run(so, who, "add-snack", { ...CRISPS, cost }), party);
}

const firstSnack = (party: Party) => ({ snackId: itemAt(party.snacks, 0).id });
const totalOf = (party: Party) => en.format.money(lobbyOf(party).snackPennies, party.currency);

describe("Snacks", () => {
  it("have a description, a cost and a provider, who may be in the audience", () => {
    const party = partyOf("Ada");
    join(party, "Wes", { playsNext: false });
    const { description, pennies, provider } = itemAt(
      lobbyOf(bring(party, "Wes", "4,50")).snacks,
      0,
    );
    assert.deepEqual([description, pennies, provider], ["Crisps", 450, "Wes"]);
  });

  it("show their total in pounds", () => {
    assert.equal(totalOf(partyOf("Ada")), "£0.00");
    assert.equal(totalOf(bring(partyOf("Ada"), "Ada", "12.40", "8.5")), "£20.90");
  });

  it("total exactly 0.30 for three at 0.10", () => {
    assert.equal(lobbyOf(bring(partyOf("Ada"), "Ada", "0.10", "0.10", "0.10")).snackPennies, 30);
  });

  it("have room for twice the game's maximum of players, until one is taken back", () => {
    const full = bring(partyOf("Ada"), "Ada", ...range(12).map(String));
    assert.equal(sentenceOf(attempt(full, "Ada", "add-snack", CRISPS)), "There are enough snacks!");
    const eased = run(full, "Ada", "take-back-snack", firstSnack(full));
    assert.equal(bring(eased, "Ada", "1").snacks.length, 12);
  });

  it("are all kept when a smaller game shrinks the room for them", () => {
    const laden = bring(partyOf("Ada"), "Ada", ...range(9).map(String));
    const party = withTableTop(laden, "Ada", { maxPlayers: "2" });
    assert.deepEqual([party.snacks, lobbyOf(party).roomForSnacks], [laden.snacks, 4]);
    assert.equal(
      sentenceOf(attempt(party, "Ada", "add-snack", CRISPS)),
      "There are enough snacks!",
    );
    const roomy = run(party, "Ada", "pick-game", { gameId: "space-race" });
    assert.equal(bring(roomy, "Ada", "1").snacks.length, 10);
  });

  it("are refused with the field at fault", () => {
    const add = (typed: object) =>
      refusalOf(attempt(partyOf("Ada"), "Ada", "add-snack", { ...CRISPS, ...typed }));
    assert.deepEqual(add({ description: " " }), { code: "text-missing", field: "snack" });
    assert.deepEqual(add({ description: "x".repeat(61) }), {
      code: "text-too-long",
      field: "snack",
      limit: 60,
    });
    assert.deepEqual(add({ cost: "lots" }), { code: "cost-unreadable", field: "cost" });
  });

  it("are taken back by their provider, and not even by the host", () => {
    const party = bring(partyOf("Ada", "Ben"), "Ben", "1");
    const snack = firstSnack(party);
    assert.equal(refusalOf(attempt(party, "Ada", "take-back-snack", snack)).code, "not-your-snack");
    assert.deepEqual(run(party, "Ben", "take-back-snack", snack).snacks, []);
  });

  it("lose only one to a double tap", () => {
    const before = bring(partyOf("Ada"), "Ada", "1");
    const snack = firstSnack(before);
    const party = bring(run(before, "Ada", "take-back-snack", snack), "Ada", "2");
    assert.equal(refusalOf(attempt(party, "Ada", "take-back-snack", snack)).code, "already-gone");
  });

  it("stay when their provider leaves, and are then the host's to clear", () => {
    const party = run(bring(partyOf("Ada", "Ben"), "Ben", "1"), "Ben", "leave");
    join(party, "Ben");
    const snack = firstSnack(party);
    assert.equal(lobbyOf(party).snacks[0]?.provider, "Ben");
    assert.equal(refusalOf(attempt(party, "Ben", "take-back-snack", snack)).code, "not-your-snack");
    assert.deepEqual(run(party, "Ada", "take-back-snack", snack).snacks, []);
  });
});

describe("The recommended snacks", () => {
  it("are one each for a short game, counting bots but not the audience", () => {
    const party = run(partyOf("Ada", "Ben", "Cy"), "Ada", "add-bot");
    join(party, "Wes", { playsNext: false });
    assert.equal(
      en.lobby.recommended(lobbyOf(party).recommendedSnacks),
      "A total of 4 snack(s) are recommended for the game.",
    );
  });

  for (const { players, minutes, snacks } of [
    { players: 0, minutes: 150, snacks: 0 },
    { players: 2, minutes: 89, snacks: 2 },
    { players: 2, minutes: 90, snacks: 4 },
    { players: 1, minutes: 149, snacks: 2 },
    { players: 1, minutes: 150, snacks: 3 },
    { players: 2, minutes: 312, snacks: 10 },
    { players: 3, minutes: 312, snacks: 12 },
  ]) {
    it(`are ${snacks} for ${players} playing ${minutes} minutes at a table for six`, () => {
      const party = partyOf(...SIX.slice(0, players));
      join(party, "Wes", { playsNext: false });
      const picked = withTableTop(party, "Wes", { minutes: String(minutes), maxPlayers: "6" });
      assert.equal(lobbyOf(picked).recommendedSnacks, snacks);
    });
  }
});
