/** Random evenings, in which every command is tried. */
import assert from "node:assert/strict";
import fc from "fast-check";
import { boardGamesOf } from "../../../shared/party/board-games.ts";
import { COMMAND_NAMES, runCommand, type CommandName } from "../../../shared/party/commands.ts";
import { matchUnderWay, peopleOf, type Member, type Party } from "../../../shared/party/party.ts";
import { claimMembership } from "../../../shared/party/claims.ts";
import { isRefused } from "../../../shared/refusal.ts";
import {
  about,
  circumstancesOf,
  finish,
  join,
  knock,
  partyOf,
  playTableTop,
  run,
  SIX,
  snapshotOf,
  withAway,
  withTableTop,
} from "../../support/party.ts";
import { SEEDED } from "../seeded.ts";

type Step = (party: Party) => Party;

const arrivals = fc
  .record({
    name: fc.constantFrom(...SIX, "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "ADA ", "bleep", ""),
    age: fc.constantFrom("4", "5", "12", "30", "120", "old"),
    playsNext: fc.constantFrom(true, true, false),
    browserHash: fc.constantFrom("one", "another"),
  })
  .map(({ name, ...rest }): Step => (before) => {
    const party = snapshotOf(before);
    if (isRefused(knock(party, name, rest))) assert.deepEqual(party, before);
    return party;
  });

/** Tried more often, so that an evening gets somewhere. */
const COMMON: CommandName[] = [
  "start",
  "name-winners",
  "pick-game",
  "bring-game",
  "add-snack",
  "add-bot",
  "start-knock-out",
  "choose",
  "correct-winners",
  "take-back-snack",
  "restore-snack",
  "answer-namesake",
];

const commands = fc
  .record({
    name: fc.oneof(fc.constantFrom(...COMMAND_NAMES), fc.constantFrom(...COMMON)),
    byHost: fc.constantFrom(true, true, false),
    choice: fc.nat(),
    on: fc.boolean(),
    typed: fc.record({
      cost: fc.nat(2000).map((pennies) => (pennies / 100).toFixed(2)),
      minAge: fc.constantFrom("1", "5", "12", "18"),
      minPlayers: fc.constantFrom("1", "2", "3"),
      maxPlayers: fc.constantFrom("1", "2", "4", "50"),
      rating: fc.constantFrom("50", "101"),
    }),
  })
  .map(({ name, byHost, choice, on, typed }): Step => (party) => {
    const anyOf = <Item>(items: Item[]) => items[choice % items.length];
    const hostId = name === "take-back-host" ? party.formerHostId : party.hostId;
    const memberId = (byHost ? hostId : anyOf(party.members)?.id) ?? 0;
    const namesakes = peopleOf(party).filter(({ namesakeId }) => namesakeId);
    const fitting = {
      "remove-bot": party.members.filter(({ isBot }) => isBot),
      "answer-namesake": namesakes,
    };
    const members: Member[] = fitting[name as keyof typeof fitting] ?? party.members;
    const sitting = party.sittings.at(-1);
    const before = JSON.stringify(party);
    const outcome = runCommand(party, circumstancesOf(party, memberId), name, {
      ...typed,
      on,
      approve: on,
      description: "Crisps",
      title: `Game ${choice % 7}`,
      minutes: "30",
      key: "fuel",
      value: "20",
      seconds: 60,
      factor: 2,
      choice: on ? "daisy" : "zoomer",
      currency: "SEK",
      // Keeping score deals no seats, so none of the properties is about it.
      gameId: anyOf(boardGamesOf(party).filter(({ id }) => id !== "mower-scores"))?.id,
      snackId: anyOf(
        name === "restore-snack" ? party.snacksTakenBack.map(({ snack }) => snack) : party.snacks,
      )?.id,
      claimId: anyOf(party.seatClaims)?.id,
      memberId: anyOf(members)?.id,
      memberIds: on ? [anyOf(sitting?.players ?? [])?.memberId] : [],
      matchId: sitting?.id,
    });
    assert.equal(JSON.stringify(party), before, "a command changed the party that it was given");
    if (isRefused(outcome)) return party;
    acceptedCommands.add(name);
    return outcome.party;
  });

const claims = fc.nat().map((choice): Step => (before) => {
  const party = snapshotOf(before);
  const people = peopleOf(party);
  const person = people[choice % people.length];
  if (person) claimMembership(party, person, `hash of claim ${party.lastId}`);
  return party;
});

const absences = fc.subarray(SIX).map(
  (names): Step =>
    (party) =>
      withAway(party, ...names),
);

const results = fc.subarray([0]).map(
  (winners): Step =>
    (party) =>
      matchUnderWay(party) ? finish(snapshotOf(party), winners) : party,
);

const evenings = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: arrivals },
    { weight: 16, arbitrary: commands },
    claims,
    absences,
    results,
  ),
  { maxLength: 100, size: "max" },
);

/** A table-top game has been played, its winner has left, and Ben is away with the role of host. */
function laterOn(): Party {
  const played = playTableTop(withTableTop(partyOf("Ada", "Ben", "Cy", "Di"), "Ada"), "Di");
  const party = withAway(run(played, "Di", "leave"), "Ben");
  join(party, "Di");
  return run(party, "Ada", "hand-over", about(party, "Ben"));
}

/** Those that have got through at least once, to show that no property holds only by luck. */
export const acceptedCommands = new Set<CommandName>();

/** `watch` makes a check for each evening, which sees the party after every step. */
export function throughAnyEvening(watch: () => (party: Party) => void): void {
  const property = fc.property(evenings, fc.boolean(), (steps, isLate) => {
    const check = watch();
    let party = isLate ? laterOn() : partyOf("Ada", "Ben", "Cy");
    for (const step of steps) check((party = step(party)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
}
