import assert from "node:assert/strict";
import fc from "fast-check";
import { itemAt, range } from "../../../shared/lists.ts";
import { settleBill, unpaidOf } from "../../../shared/party/bill.ts";
import { runCommand, type CommandName } from "../../../shared/party/commands.ts";
import { peopleOf, type Party } from "../../../shared/party/party.ts";
import { takeReply } from "../../../shared/party/plans.ts";
import { sharesOf } from "../../../shared/party/shares.ts";
import { sharesIn } from "../../../shared/party/working.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { tellBill } from "../../../shared/text/bill.ts";
import { en } from "../../../shared/text/en/index.ts";
import { snacks as words } from "../../../shared/text/en/snacks.ts";
import { refusalOf } from "../../support/outcomes.ts";
import {
  about,
  attempt,
  circumstancesOf,
  join,
  knock,
  lobbyOf,
  memberNamed,
  partyOf,
  run,
  SIX,
  snapshotOf,
  withTableTop,
} from "../../support/party.ts";
import { SEEDED } from "../seeded.ts";
import { assertExactBill } from "./exact-bill.ts";

const bring = (party: Party, who: string, cost?: string) =>
  run(party, who, "add-snack", { description: "Crisps", cost });
const reprice = (party: Party, cost: string) =>
  run(party, "Ada", "price-snack", { snackId: itemAt(party.snacks, 0).id, cost });
const billOf = (party: Party) =>
  settleBill(party)
    .map(({ from, to, pennies }) => `${from} ${to} ${pennies}`)
    .toSorted();
const paymentBy = (party: Party, name: string) =>
  settleBill(party).find(({ from }) => from === name) ?? assert.fail(`${name} owes nothing`);
const put = (party: Party, name: string, payer: string) => ({
  ...about(party, name),
  payerId: memberNamed(party, payer).id,
});
const codeOf = (...request: Parameters<typeof attempt>) => refusalOf(attempt(...request)).code;

/** Ada has spent 9.00 on herself, Ben and Cy. */
function nineAmongThree(): Party {
  const party = partyOf("Ada");
  for (const name of ["Ben", "Cy"]) join(party, name, { browserHash: name });
  return bring(party, "Ada", "9");
}

describe("A wish", () => {
  const wished = () =>
    run(partyOf("Ada", "Ben", "Cy"), "Ben", "wish-snack", { description: "Figs" });
  const theWish = (party: Party) => ({ wishId: itemAt(lobbyOf(party).wishes, 0).id });

  it("is no snack until one person claims it, and is priced later", () => {
    const party = wished();
    assert.deepEqual(lobbyOf(party).snacks, []);
    const claimed = run(party, "Ada", "claim-wish", theWish(party));
    assert.equal(codeOf(claimed, "Cy", "claim-wish", theWish(party)), "already-gone");
    assert.deepEqual([lobbyOf(claimed).snacks[0]?.isUnpriced, billOf(claimed)], [true, []]);
    assert.deepEqual(billOf(reprice(claimed, "3")), ["Ben Ada 100", "Cy Ada 100"]);
    assert.equal(
      codeOf(claimed, "Cy", "price-snack", { snackId: claimed.snacks[0]?.id, cost: "1" }),
      "host-only",
    );
  });

  it("is open again while its snack is taken back", () => {
    const claimed = run(wished(), "Ada", "claim-wish", theWish(wished()));
    const snack = { snackId: itemAt(claimed.snacks, 0).id };
    const party = run(claimed, "Ada", "take-back-snack", snack);
    assert.deepEqual(lobbyOf(party).wishes, lobbyOf(wished()).wishes);
    assert.deepEqual(lobbyOf(run(party, "Ada", "restore-snack", snack)).wishes, []);
  });
});

describe("The room for snacks", () => {
  it("is twice the people at a duel, while the recommendation keeps to the seats", () => {
    const lobby = lobbyOf(
      withTableTop(partyOf(...SIX), "Ada", { maxPlayers: "2", minutes: "300" }),
    );
    assert.deepEqual([lobby.roomForSnacks, lobby.recommendedSnacks], [12, 4]);
  });
});

describe("A share", () => {
  it("is had from 18, also by someone who waits for a seat", () => {
    const party = partyOf(...SIX);
    const shares = [{ age: "17" }, { age: "18" }, { playsNext: false }].map(
      (rest, at) => join(party, `Guest ${at}`, rest).sharesSnacks,
    );
    assert.deepEqual(shares, [false, true, false]);
  });

  it("can be taken on for a child, who is not billed once it is taken off", () => {
    const before = nineAmongThree();
    join(before, "Kit", { age: "6" });
    const party = run(before, "Ben", "put-share", put(before, "Kit", "Ben"));
    assert.deepEqual(billOf(party), ["Ben Ada 450", "Cy Ada 225"]);
    assert.deepEqual(billOf(run(party, "Ben", "leave")), ["Ben Ada 450", "Cy Ada 225"]);
    assert.deepEqual(
      billOf(run(party, "Ben", "put-share", put(party, "Kit", "Kit"))),
      billOf(before),
    );
  });

  it("is put on a third person only by the host", () => {
    const party = nineAmongThree();
    assert.equal(codeOf(party, "Ben", "put-share", put(party, "Ben", "Cy")), "host-only");
    assert.deepEqual(billOf(run(party, "Ada", "put-share", put(party, "Ben", "Cy"))), [
      "Cy Ada 600",
    ]);
  });

  it("stands after leaving, to the same payee, whatever is brought later", () => {
    const party = bring(run(nineAmongThree(), "Ben", "leave"), "Cy", "20");
    assert.deepEqual(billOf(party), ["Ada Cy 700", "Ben Ada 300"]);
    assert.ok(paymentBy(party, "Ben").hasPayerLeft);
  });

  it("that stands shrinks with a price that was too high", () => {
    const party = reprice(run(nineAmongThree(), "Ben", "leave"), "0.90");
    assert.deepEqual(billOf(party), ["Ben Ada 30", "Cy Ada 30"]);
  });

  it("is had once by someone who comes back, in their browser or by the host's word", () => {
    for (const browserHash of ["Ben", "another"]) {
      let party = run(nineAmongThree(), "Ben", "leave");
      if (join(party, "Ben", { browserHash }).namesakeId)
        party = run(party, "Ada", "answer-namesake", { ...about(party, "Ben"), approve: true });
      assert.deepEqual(billOf(reprice(party, "12")), ["Ben Ada 400", "Cy Ada 400"]);
    }
  });

  it("goes to the others when the host lets a leaver off", () => {
    const before = nineAmongThree();
    const party = run(run(before, "Ben", "leave"), "Ada", "let-off", about(before, "Ben"));
    assert.deepEqual(billOf(party), ["Cy Ada 450"]);
  });

  it("is not had by a member who cannot come, unless they come after all", () => {
    const party = run(bring(nineAmongThree(), "Ben"), "Ben", "not-coming");
    assert.deepEqual([billOf(party), party.snacks.length], [["Cy Ada 450"], 1]);
    assert.deepEqual(
      party.replies?.map((it) => [it.name, it.isComing]),
      [["Ben", false]],
    );
    join(party, "Ben", { browserHash: "Ben" });
    assert.deepEqual([billOf(party), party.replies], [["Ben Ada 300", "Cy Ada 300"], []]);
  });

  it("is not lost by an answer in a member's name from another browser", () => {
    const answer = { name: "ben", isComing: false, tokenHash: "any", browserHash: "another" };
    assert.equal(refusalOf(takeReply(nineAmongThree(), answer)).code, "name-taken");
  });
});

describe("A payment", () => {
  const ticked = () =>
    run(nineAmongThree(), "Ben", "tick-payment", paymentBy(nineAmongThree(), "Ben"));

  it("stays paid when a price is corrected, up or down", () => {
    assert.deepEqual(billOf(ticked()), ["Cy Ada 300"]);
    assert.deepEqual(billOf(reprice(ticked(), "12")), ["Ben Ada 100", "Cy Ada 400"]);
    assert.deepEqual(billOf(reprice(ticked(), "3")), ["Ada Ben 100", "Cy Ben 100"]);
  });

  it("is ticked once, at the amount that was seen, and not by a bystander", () => {
    const seen = paymentBy(nineAmongThree(), "Ben");
    assert.equal(codeOf(ticked(), "Ada", "tick-payment", seen), "bill-changed");
    assert.equal(
      codeOf(reprice(nineAmongThree(), "12"), "Ben", "tick-payment", seen),
      "bill-changed",
    );
    assert.equal(codeOf(nineAmongThree(), "Cy", "tick-payment", seen), "host-only");
  });

  it("can be unticked", () => {
    const paymentId = itemAt(lobbyOf(ticked()).bill.paid, 0).id;
    assert.deepEqual(
      billOf(run(ticked(), "Ada", "untick-payment", { paymentId })),
      billOf(nineAmongThree()),
    );
  });

  it("is all that can change on a closed bill", () => {
    const party = run(nineAmongThree(), "Ada", "close-bill", { on: true });
    join(party, "Di");
    assert.deepEqual(billOf(party), ["Ben Ada 300", "Cy Ada 300"]);
    assert.equal(codeOf(party, "Ben", "share-snacks", { on: false }), "bill-closed");
    assert.equal(codeOf(party, "Ben", "add-snack", { description: "Figs" }), "bill-closed");
    const paid = run(party, "Ben", "tick-payment", paymentBy(party, "Ben"));
    assert.deepEqual(unpaidOf(paid), [
      { fromId: memberNamed(party, "Cy").id, toId: party.hostId, pennies: 300 },
    ]);
    assert.equal(billOf(run(party, "Ada", "close-bill", { on: false })).length, 3);
  });

  it("is in the bill's text, with the working", () => {
    const party = ticked();
    join(party, "Kit", { age: "6" });
    assert.equal(
      tellBill(en, words, lobbyOf(party)),
      `Game Night
Crisps provided by Ada: £9.00
Total: £9.00

Each share
Ada: £3.00
Ben: £3.00
Cy: £3.00
Kit: not sharing

Who pays whom
Ben pays Ada £3.00 (Paid)
Cy pays Ada £3.00`,
    );
  });
});

describe("Whatever is done to a bill", () => {
  const DEEDS = [
    "join",
    "join",
    "add-snack",
    "add-snack",
    "price-snack",
    "take-back-snack",
    "share-snacks",
    "put-share",
    "put-share",
    "tick-payment",
    "tick-payment",
    "untick-payment",
    "close-bill",
    "leave",
    "not-coming",
    "let-off",
    "answer-namesake",
  ] as const;
  const steps = fc.array(
    fc.tuple(fc.constantFrom(...DEEDS), fc.nat(999), fc.nat(999), fc.nat(999_999)),
    { maxLength: 60, size: "max" },
  );

  function take(
    before: Party,
    deed: CommandName | "join",
    one: number,
    other: number,
    pennies: number,
  ): Party {
    const pick = <Item>(items: readonly Item[], by = other) => items[by % items.length];
    if (deed === "join") {
      const party = snapshotOf(before);
      knock(party, itemAt(SIX, one % 6), {
        age: pick(["6", "30", "40"]),
        browserHash: `${pennies % 2}`,
      });
      return party;
    }
    const people = peopleOf(before);
    const askerId = pennies % 2 ? before.hostId : pick(people, one)?.id;
    const outcome = runCommand(before, circumstancesOf(before, askerId ?? 0), deed, {
      ...pick(settleBill(before)),
      description: "Crisps",
      cost: ((other % 2 ? pennies : pennies % 20) / 100).toFixed(2),
      on: other % 3 === 0,
      approve: true,
      snackId: pick(before.snacks)?.id,
      memberId: pick<{ id: number }>(deed === "let-off" ? before.leavers : people)?.id,
      payerId: pick(people, one)?.id,
      paymentId: pick(before.ledger?.paid ?? [])?.id,
    });
    return isRefused(outcome) ? before : outcome.party;
  }

  function always(check: (party: Party, before: Party, deed: string) => void): void {
    const property = fc.property(steps, (all) => {
      let party = partyOf(...SIX.slice(0, 4));
      for (const step of all) {
        const before = party;
        check((party = take(before, ...step)), before, step[0]);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 80 });
  }

  it("its sums are exact to the penny", () => always(assertExactBill));

  it("a page works out the same shares as the server", () => {
    always((party) =>
      assert.deepEqual(
        sharesIn(lobbyOf(party)).map((it) => [it.memberId, it.payerId, it.pennies]),
        sharesOf(party).map((it) => [it.sharer.id, it.payer.id, it.pennies]),
      ),
    );
  });

  it("leaving changes no payment, and a tick only its own", () => {
    always((party, before, deed) => {
      if (deed === "leave") assert.deepEqual(unpaidOf(party), unpaidOf(before));
      if (deed !== "tick-payment" || party === before) return;
      const [left, all] = [billOf(party), billOf(before)];
      assert.ok(left.length === all.length - 1 && left.every((it) => all.includes(it)));
    });
  });

  it("a snack among 200 changes nothing in the state's `bill`", () => {
    const party = bring(partyOf(...range(200).map((at) => `Guest ${at}`)), "Guest 1", "7");
    assert.deepEqual(lobbyOf(bring(party, "Guest 2", "11")).bill, lobbyOf(party).bill);
  });
});
