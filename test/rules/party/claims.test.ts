import assert from "node:assert/strict";
import { itemAt } from "../../../shared/lists.ts";
import { copyParty, personHolding, type Party } from "../../../shared/party/party.ts";
import { absentPersonNamed, claimMembership } from "../../../shared/party/claims.ts";
import { refusalOf } from "../../support/outcomes.ts";
import { attempt, lobbyOf, memberNamed, partyOf, run } from "../../support/party.ts";

function claimBen(party: Party, tokenHash: string) {
  claimMembership(party, absentPersonNamed(party, "Ben", new Set()) ?? assert.fail(), tokenHash);
  return { claimId: itemAt(party.seatClaims, 0).id };
}

describe("A claim to a membership", () => {
  it("is only for a person who is offline, however the name is written", () => {
    const party = run(partyOf("Ada", "Ben"), "Ada", "add-bot");
    const online = new Set([memberNamed(party, "Ada").id]);
    assert.equal(absentPersonNamed(party, " BEN", online)?.name, "Ben");
    for (const name of ["Ada", "Cy", itemAt(party.members, 2).name])
      assert.equal(absentPersonNamed(party, name, online), undefined);
  });

  it("gives nothing, and shows no token, while it waits", () => {
    const party = partyOf("Ada", "Ben");
    const { claimId } = claimBen(party, "new");
    assert.equal(personHolding(party, "new"), undefined);
    assert.deepEqual(lobbyOf(party).seatClaims, [
      { id: claimId, memberId: memberNamed(party, "Ben").id },
    ]);
  });

  it("changes nothing but the token when approved, and nothing when declined", () => {
    const before = partyOf("Ada", "Ben");
    const claim = claimBen(before, "new");
    for (const [approve, tokenHash] of [
      [true, "new"],
      [false, "hash of Ben"],
    ] as const) {
      const party = run(before, "Ada", "answer-claim", { ...claim, approve });
      const ben = memberNamed(copyParty(before), "Ben");
      assert.deepEqual(memberNamed(party, "Ben"), { ...ben, tokenHash });
      assert.deepEqual(party.seatClaims, []);
    }
  });

  it("is replaced by a later one, which an approval of the first does not reach", () => {
    const party = partyOf("Ada", "Ben");
    const first = claimBen(party, "first");
    claimBen(party, "second");
    assert.equal(party.seatClaims.length, 1);
    assert.equal(
      refusalOf(attempt(party, "Ada", "answer-claim", { ...first, approve: true })).code,
      "already-gone",
    );
  });

  it("goes with the member", () => {
    const party = partyOf("Ada", "Ben");
    claimBen(party, "new");
    assert.deepEqual(run(party, "Ben", "leave").seatClaims, []);
  });
});
