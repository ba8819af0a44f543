/** Random evenings, in which every command is tried. */
import assert from "node:assert/strict";
import fc from "fast-check";
import { settleBill } from "../../../shared/party/bill.ts";
import { boardGamesOf } from "../../../shared/party/board-games.ts";
import { COMMAND_NAMES, runCommand, type CommandName } from "../../../shared/party/commands.ts";
import { matchUnderWay, peopleOf, playersOf, type Party } from "../../../shared/party/party.ts";
import { claimMembership } from "../../../shared/party/claims.ts";
import { isRefused } from "../../../shared/refusal.ts";
import {
  about,
  circumstancesOf,
  finish,
  join,
  knock,
  partyOf,
  partyWithModes,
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
  "predict",
  "price-snack",
  "put-share",
  "tick-payment",
];

const ways = fc.record({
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
});

type Way = typeof ways extends fc.Arbitrary<infer Value> ? Value : never;

/** The party after the command, if it gets through. */
function tryCommand(party: Party, name: CommandName, { byHost, choice, on, typed }: Way) {
  const anyOf = <Item>(items: Item[]) => items[choice % items.length];
  const hostId = name === "take-back-host" ? party.formerHostId : party.hostId;
  const askers = name === "predict" ? party.members.filter((it) => !it.isPlaying) : party.members;
  const memberId = (byHost ? hostId : anyOf(askers)?.id) ?? 0;
  const namesakes = peopleOf(party).filter(({ namesakeId }) => namesakeId);
  const fitting = {
    "remove-bot": party.members.filter(({ isBot }) => isBot),
    "answer-namesake": namesakes,
    predict: playersOf(party),
    "let-off": party.leavers,
  };
  const members: { id: number }[] = fitting[name as keyof typeof fitting] ?? party.members;
  const sitting = party.sittings.at(-1);
  const before = JSON.stringify(party);
  const outcome = runCommand(party, circumstancesOf(party, memberId), name, {
    ...typed,
    on,
    approve: on,
    description: "Crisps",
    name: "Club",
    title: `Game ${choice % 7}`,
    minutes: "30",
    key: name === "hide" ? "0123456789abcdef" : "fuel",
    value: "20",
    seconds: 60,
    factor: 2,
    choice: on ? "daisy" : "zoomer",
    currency: "SEK",
    face: "f120",
    // Keeping score deals no seats, so none of the properties is about it.
    gameId: anyOf(boardGamesOf(party).filter(({ id }) => id !== "mower-scores"))?.id,
    snackId: anyOf(
      name === "restore-snack" ? party.snacksTakenBack.map(({ snack }) => snack) : party.snacks,
    )?.id,
    claimId: anyOf(party.seatClaims)?.id,
    wishId: anyOf(party.wishes ?? [])?.id,
    replyId: anyOf(party.replies ?? [])?.id,
    paymentId: anyOf(party.ledger?.paid ?? [])?.id,
    payerId: memberId,
    startsAt: choice,
    ...anyOf(settleBill(party)),
    memberId: anyOf(members)?.id,
    memberIds: on ? [anyOf(sitting?.players ?? [])?.memberId] : [],
    matchId: sitting?.id,
  });
  assert.equal(JSON.stringify(party), before, "a command changed the party that it was given");
  return isRefused(outcome) ? undefined : outcome.party;
}

const commands = fc
  .tuple(fc.oneof(fc.constantFrom(...COMMAND_NAMES), fc.constantFrom(...COMMON)), ways)
  .map(
    ([name, way]): Step =>
      (party) =>
        tryCommand(party, name, way) ?? party,
  );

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

function inTeams(): Party {
  return run(partyWithModes(...SIX, "Gus"), "Ada", "set-option", { key: "mode", value: "relay" });
}

const openings = fc.constantFrom(() => partyOf("Ada", "Ben", "Cy"), laterOn, inTeams);

/** Makes a check for each evening, which sees the party after every step. */
type Watch = () => (party: Party) => void;

/** Gives the commands that never got through, on which the check then says nothing. */
export function throughAnyEvening(watch: Watch): CommandName[] {
  const property = fc.property(openings, evenings, (open, steps) => {
    const check = watch();
    let party = open();
    for (const step of steps) check((party = step(party)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
  return throughEveryCommand(watch);
}

/** Chance seldom tries a rare command at its moment. Here each is tried at every step until it works. */
function throughEveryCommand(watch: Watch): CommandName[] {
  const untried = new Set(COMMAND_NAMES);
  for (const [open, steps, way] of fc.sample(fc.tuple(openings, evenings, ways), SEEDED)) {
    if (untried.size === 0) break;
    const check = watch();
    let party = open();
    for (const step of steps) {
      for (const name of untried) {
        const after = tryCommand(party, name, way);
        if (after && untried.delete(name)) check((party = after));
      }
      check((party = step(party)));
    }
  }
  return [...untried];
}
