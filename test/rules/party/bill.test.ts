import assert from "node:assert/strict";
import type { Party } from "../../../shared/party/party.ts";
import { en } from "../../../shared/text/en/index.ts";
import { refusalOf } from "../../support/outcomes.ts";
import { attempt, join, lobbyOf, partyOf, run } from "../../support/party.ts";

/** A party of these people, each of whom has brought a snack at that cost. */
function spending(costs: Record<string, string>): Party {
  return Object.entries(costs).reduce(
    (party, [who, cost]) => run(party, who, "add-snack", { description: "Crisps", cost }),
    partyOf(...Object.keys(costs)),
  );
}

const billOf = (party: Party) =>
  lobbyOf(party)
    .payments.map(({ from, to, pennies }) => `${from} ${to} ${pennies}`)
    .toSorted();
const optOut = (party: Party, who: string) => run(party, who, "share-snacks", { on: false });

describe("The bill", () => {
  it("is empty with no snacks, with even spending, or with nobody sharing", () => {
    assert.deepEqual(billOf(partyOf("Ada", "Ben")), []);
    assert.deepEqual(billOf(spending({ Ada: "2", Ben: "2" })), []);
    assert.deepEqual(billOf(optOut(optOut(spending({ Ada: "2", Ben: "0" }), "Ada"), "Ben")), []);
  });

  it("is split among players and the audience that says so, never bots", () => {
    const party = run(spending({ Ada: "9", Ben: "0" }), "Ada", "add-bot");
    join(party, "Wes", { playsNext: false });
    assert.deepEqual(billOf(party), ["Ben Ada 450"]);
    const shared = run(party, "Wes", "share-snacks", { on: true });
    assert.deepEqual(billOf(shared), ["Ben Ada 300", "Wes Ada 300"]);
  });

  it("gives out spare pennies in joining order", () => {
    assert.deepEqual(billOf(spending({ Zed: "0", Ben: "0", Cy: "10" })), [
      "Ben Cy 333",
      "Zed Cy 334",
    ]);
    assert.deepEqual(billOf(spending({ Ada: "0", Ben: "0", Cy: "0", Di: "0.02" })), [
      "Ada Di 1",
      "Ben Di 1",
    ]);
  });

  it("charges nothing to someone who is not sharing, and repays what they brought", () => {
    assert.deepEqual(billOf(optOut(spending({ Ada: "0", Ben: "0", Cy: "6" }), "Cy")), [
      "Ada Cy 300",
      "Ben Cy 300",
    ]);
  });

  it("repays someone who has left, and not a newcomer with their name", () => {
    const party = run(spending({ Ada: "0", Ben: "6" }), "Ben", "leave");
    assert.deepEqual(billOf(party), ["Ada Ben 300"]);
    join(party, "BEN");
    assert.deepEqual(billOf(party), ["Ada Ben 150", "BEN Ben 150"]);
    assert.ok(lobbyOf(party).payments.every(({ hasPayeeLeft }) => hasPayeeLeft));
  });

  it("pairs off a debt and a credit of the same size, to save a payment", () => {
    const party = spending({ Ada: "15", Ben: "14", Cy: "6", Di: "7", Ed: "8" });
    assert.deepEqual(billOf(party), ["Cy Ben 400", "Di Ada 300", "Ed Ada 200"]);
  });

  it("changes its currency, and converts nothing", () => {
    const party = run(spending({ Ada: "5", Ben: "0" }), "Ada", "set-currency", { currency: "EUR" });
    const { snackPennies, currency } = lobbyOf(party);
    assert.equal(en.format.money(snackPennies, currency), "€5.00");
    assert.deepEqual(billOf(party), ["Ben Ada 250"]);
    assert.equal(
      refusalOf(attempt(party, "Ada", "set-currency", { currency: "XYZ" })).code,
      "bad-request",
    );
  });
});
