import assert from "node:assert/strict";
import { pickedGame } from "../../../shared/party/board-games.ts";
import {
  nextBout,
  peopleOf,
  playersOf,
  sittingUnderWay,
  type Party,
} from "../../../shared/party/party.ts";
import { PartySchema } from "../../../shared/party/schema.ts";
import { startSitting } from "../../../shared/party/sittings.ts";
import { finish, lobbyOf, snapshotOf, withAway } from "../../support/party.ts";
import { Wire } from "../../../testing/wire.ts";
import { throughAnyEvening } from "./evenings.ts";
import { assertExactBill } from "./exact-bill.ts";

function willingPeople(party: Party) {
  const { minAge } = pickedGame(party);
  return peopleOf(party).filter(({ playsNext, age }) => playsNext && age >= minAge);
}

const isDistinct = (items: unknown[]) => new Set(items).size === items.length;

describe("Whatever happens in an evening", () => {
  it("every command gets through sooner or later", () => {
    const neverGranted = throughAnyEvening(() => () => undefined);
    assert.deepEqual(neverGranted, []);
  });

  it("the seats never exceed the maximum, and nobody under age plays", () => {
    throughAnyEvening(() => (party) => {
      const { maxPlayers, minAge } = pickedGame(party);
      const seated = sittingUnderWay(party)?.players.map(({ memberId }) => memberId) ?? [];
      assert.ok(playersOf(party).length <= maxPlayers && seated.length <= maxPlayers);
      const minors = peopleOf(party).filter(({ age }) => age < minAge);
      assert.ok(minors.every(({ id, isPlaying }) => !isPlaying && !seated.includes(id)));
    });
  });

  it("no two wear one badge, and a person keeps theirs unless they prove to be someone who left", () => {
    throughAnyEvening(() => {
      const worn = new Map<number, number>();
      return (party) => {
        assert.ok(isDistinct(party.members.map(({ badge }) => badge)));
        for (const { id, badge, namesakeId } of peopleOf(party)) {
          assert.equal(badge, worn.get(id) ?? badge);
          if (!namesakeId) worn.set(id, badge);
        }
      };
    });
  });

  it("no game starts with someone away while someone present waits, but by a bracket or the host's word", () => {
    throughAnyEvening(() => (evening) => {
      const party = snapshotOf(evening);
      if (nextBout(party) || startSitting(party, { newMatchId: "next", now: 0 })) return;
      const people = willingPeople(party).filter((it) => !it.sitsOut && !it.isSwappedIn);
      const isOffline = ({ id }: { id: number }) => party.awayIds.includes(id);
      const isSomeoneWaiting = people.some((it) => !it.isPlaying && !isOffline(it));
      assert.ok(!isSomeoneWaiting || !people.some((it) => it.isPlaying && isOffline(it)));
    });
  });

  it("nobody has two scores, or a negative one", () => {
    throughAnyEvening(() => ({ scores }) => {
      assert.ok(isDistinct(scores.map(({ memberId }) => memberId)));
      assert.ok(scores.every(({ points }) => points >= 0));
    });
  });

  it("nobody predicts twice or from a seat, or is right more often than they predicted", () => {
    throughAnyEvening(() => ({ prophets = [], sittings }) => {
      const { players = [], predictions = [] } = sittings.at(-1) ?? {};
      assert.ok(isDistinct([...players, ...predictions].map(({ memberId }) => memberId)));
      assert.ok(isDistinct(prophets.map(({ memberId }) => memberId)));
      assert.ok(prophets.every(({ right, made }) => made > 0 && right >= 0 && right <= made));
    });
  });

  it("everybody willing has a seat within one round of the table, once any knock-out is over", () => {
    throughAnyEvening(() => (evening) => {
      const party = withAway(evening);
      if (sittingUnderWay(party)) finish(party, []);
      for (let bouts = party.members.length; nextBout(party); bouts--) {
        assert.ok(bouts > 0, "the knock-out never ends");
        assert.equal(startSitting(party, { newMatchId: `bout-${bouts}`, now: 0 }), undefined);
        finish(party, [0]);
      }
      const { minPlayers, maxPlayers } = pickedGame(party);
      const willing = willingPeople(party);
      if (willing.filter(({ sitsOut }) => !sitsOut).length < minPlayers) return;

      const waiting = new Set(willing.map(({ id }) => id));
      const missed = willing.some(({ sitsOut }) => sitsOut) ? 1 : 0;
      for (let games = Math.ceil(willing.length / maxPlayers) + missed; games > 0; games--) {
        assert.equal(startSitting(party, { newMatchId: `extra-${games}`, now: 0 }), undefined);
        for (const { id } of playersOf(party)) waiting.delete(id);
        finish(party, []);
      }
      assert.deepEqual([...waiting], []);
    });
  });

  it("the payments leave everybody at their exact share", () => {
    throughAnyEvening(() => assertExactBill);
  });

  it("names are unique, one of the people is host, and each is in line once", () => {
    throughAnyEvening(() => (party) => {
      const ids = peopleOf(party).map(({ id }) => id);
      assert.ok(isDistinct(party.members.map(({ name }) => name.toLowerCase())));
      assert.ok(party.hostId === undefined ? ids.length === 0 : ids.includes(party.hostId));
      assert.deepEqual(
        party.line.toSorted((one, other) => one - other),
        ids.toSorted((one, other) => one - other),
      );
    });
  });

  it("nobody waits beside a free seat, except during a game or a knock-out, or when swapped out", () => {
    throughAnyEvening(() => (party) => {
      const waiting = willingPeople(party).filter((it) => !it.isPlaying && !it.sitsOut);
      const isFull = playersOf(party).length === pickedGame(party).maxPlayers;
      assert.ok(waiting.length === 0 || isFull || sittingUnderWay(party) || nextBout(party));
    });
  });

  it("only the latest game runs, and never with too few players", () => {
    throughAnyEvening(() => (party) => {
      assert.ok(party.sittings.slice(0, -1).every(({ status }) => status !== "playing"));
      const sitting = sittingUnderWay(party);
      assert.ok(!sitting || sitting.players.length >= pickedGame(party).minPlayers);
    });
  });

  it("a connected lobby ends up with what a newly opened one shows", () => {
    throughAnyEvening(() => {
      const wire = new Wire(PartySchema);
      let steps = 0;
      return (party) => {
        wire.send(lobbyOf(party));
        // Opening one is slow, and a garbled patch stays garbled.
        if (++steps % 6 > 0) return;
        const fresh = new Wire(PartySchema);
        fresh.send(lobbyOf(party));
        assert.deepEqual(wire.received, fresh.received);
      };
    });
  });
});
