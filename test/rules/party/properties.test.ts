import assert from "node:assert/strict";
import fc from "fast-check";
import { colourOf, emblemOf } from "../../../shared/party/badges.ts";
import { runCommand, type CommandName } from "../../../shared/party/commands.ts";
import { peopleOf, playersOf, sittingUnderWay, type Party } from "../../../shared/party/party.ts";
import { PartySchema } from "../../../shared/party/schema.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { finish, knock, lobbyOf, partyOf, SIX } from "../../support/party.ts";
import { SEEDED } from "../seeded.ts";
import { Wire } from "../wire/wire.ts";

type Step = (party: Party) => Party;

const arrivals = fc
  .record({
    name: fc.constantFrom(...SIX, "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "ADA ", "bleep", ""),
    age: fc.constantFrom("4", "5", "30", "120", "old"),
    playsNext: fc.constantFrom(true, true, false),
  })
  .map(({ name, ...rest }): Step => (before) => {
    const party = structuredClone(before);
    if (isRefused(knock(party, name, rest))) assert.deepEqual(party, before);
    return party;
  });

const commands = fc
  .record({
    name: fc.constantFrom<CommandName>(
      "add-snack",
      "take-back-snack",
      "play-next",
      "leave",
      "add-bot",
      "remove-bot",
      "pick-game",
      "start",
      "start",
      "end-match",
      "reset-match",
    ),
    byHost: fc.boolean(),
    choice: fc.nat(),
    on: fc.boolean(),
  })
  .map(({ name, byHost, choice, on }): Step => (party) => {
    const anyOf = (items: { id: number }[]) => items[choice % items.length]?.id ?? 0;
    const memberId = byHost ? (party.hostId ?? 0) : anyOf(party.members);
    const before = structuredClone(party);
    const outcome = runCommand(party, { memberId, newMatchId: `${party.sittings.length}` }, name, {
      on,
      description: "Crisps",
      cost: "0.10",
      gameId: "space-race",
      snackId: anyOf(party.snacks),
      memberId: anyOf(party.members),
      matchId: party.sittings.at(-1)?.id ?? "",
    });
    assert.deepEqual(party, before, "a command changed the party that it was given");
    return isRefused(outcome) ? party : outcome;
  });

const results = fc.subarray([0, 1]).map(
  (winners): Step =>
    (party) =>
      sittingUnderWay(party) ? finish(structuredClone(party), winners) : party,
);

const evenings = fc.array(
  fc.oneof({ weight: 4, arbitrary: arrivals }, { weight: 8, arbitrary: commands }, results),
  { maxLength: 80, size: "max" },
);

/** Plays random evenings. `watch` makes a check for each, which sees the party after every step. */
function throughAnyEvening(watch: () => (party: Party) => void) {
  const property = fc.property(evenings, (steps) => {
    const check = watch();
    let party = partyOf("Ada");
    for (const step of steps) check((party = step(party)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
}

const isDistinct = (items: unknown[]) => new Set(items).size === items.length;

describe("Whatever happens in an evening", () => {
  it("the table has at most six, old enough and easy to tell apart", () => {
    throughAnyEvening(() => (party) => {
      const players = playersOf(party);
      assert.ok(players.length <= 6);
      assert.ok(players.every((player) => player.isBot || player.age >= 5));
      assert.ok(isDistinct(players.map(({ badge }) => colourOf(badge))));
      assert.ok(isDistinct(players.map(({ badge }) => emblemOf(badge))));
    });
  });

  it("names are unique, one of the people is host, and each is in line once", () => {
    throughAnyEvening(() => (party) => {
      const ids = peopleOf(party).map(({ id }) => id);
      assert.ok(isDistinct(party.members.map(({ name }) => name.toLowerCase())));
      assert.ok(party.hostId === undefined ? ids.length === 0 : ids.includes(party.hostId));
      assert.deepEqual(
        party.line.toSorted((one, other) => one - other),
        ids,
      );
    });
  });

  it("nobody waits beside a free seat, except during a match", () => {
    throughAnyEvening(() => (party) => {
      const waiting = peopleOf(party).filter((it) => it.playsNext && !it.isPlaying && it.age >= 5);
      assert.ok(waiting.length === 0 || playersOf(party).length === 6 || sittingUnderWay(party));
    });
  });

  it("only the latest match runs, and every match has 2 to 6 seats", () => {
    throughAnyEvening(() => ({ sittings }) => {
      assert.ok(sittings.slice(0, -1).every(({ status }) => status !== "playing"));
      assert.ok(sittings.every(({ players }) => players.length >= 2 && players.length <= 6));
    });
  });

  it("a connected lobby ends up with what a newly opened one shows", () => {
    throughAnyEvening(() => {
      const wire = new Wire(PartySchema);
      return (party) => {
        const fresh = new Wire(PartySchema);
        for (const each of [wire, fresh]) each.send(lobbyOf(party));
        assert.deepEqual(wire.received, fresh.received);
      };
    });
  });
});
