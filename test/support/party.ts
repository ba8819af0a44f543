/** Builds parties by the rules alone, with no server. */
import assert from "node:assert/strict";
import type { AnyGame } from "../../shared/kit/contract.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import { runCommand } from "../../shared/party/commands.ts";
import type { Circumstances, CommandFields, CommandName } from "../../shared/party/commands.ts";
import { addPerson, type Arrival } from "../../shared/party/members.ts";
import { copyParty, makeParty, playersOf, sittingUnderWay } from "../../shared/party/party.ts";
import type { Member, Party, Person } from "../../shared/party/party.ts";
import { noteWhoIsAway } from "../../shared/party/presence.ts";
import { reseatPeople } from "../../shared/party/seats.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import { finishSitting } from "../../shared/party/sittings.ts";
import {
  viewParty,
  viewPrivately,
  type Moment,
  type PrivateView,
} from "../../shared/party/view.ts";
import type { Refused } from "../../shared/refusal.ts";
import { Ring } from "../../shared/wire/ring.ts";
import { catalog } from "./catalog.ts";
import { accepted, sentenceOf } from "./outcomes.ts";
import { counting } from "./small-games.ts";

/** Enough to fill a table of Space Race. */
export const SIX = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"];

/** A table-top game, as its owner types it. */
export const PICTIONARY = {
  title: "Pictionary",
  minAge: "8",
  minutes: "30",
  minPlayers: "2",
  maxPlayers: "4",
  rating: "75.5",
};

/** A party that these adults have joined in order, so that the first is its host. */
export function partyOf(...names: string[]): Party {
  const party = makeParty(catalog, "party", "BCDFG", "Game Night");
  for (const name of names) join(party, name);
  return party;
}

/** The same at a server whose first game is Counting, for two, with modes for four and for two teams. */
export function partyWithModes(...names: string[]): Party {
  const modes = new Map<string, AnyGame>([
    ["foursome", counting({ box: { minPlayers: 2, maxPlayers: 4 } })],
    ["relay", { ...counting({ box: { minPlayers: 2, maxPlayers: 6 } }), hasTeams: true }],
  ]);
  const game = { ...counting({ box: { minPlayers: 2, maxPlayers: 2 } }), modes };
  const party = makeParty(new Map([["counting", game], ...catalog]), "party", "BCDFG", "Modes");
  for (const name of names) join(party, name);
  return party;
}

export function knock(party: Party, name: string, rest: Partial<Arrival> = {}): Person | Refused {
  return addPerson(party, {
    name,
    age: "30",
    playsNext: true,
    tokenHash: `hash of ${name}`,
    ...rest,
  });
}

export function join(party: Party, name: string, rest: Partial<Arrival> = {}): Person {
  return accepted(knock(party, name, rest));
}

export function memberNamed(party: Party, name: string): Member {
  return party.members.find((member) => member.name === name) ?? assert.fail(`No ${name} here`);
}

/** Matches are called `match-1`, `match-2` and so on. */
export function circumstancesOf(party: Party, memberId: number): Circumstances {
  const newMatchId = `match-${party.sittings.length + 1}`;
  return { memberId, newMatchId, now: 0, random: new Random(seedFromText(party.code)) };
}

export function attempt(
  party: Party,
  who: string,
  command: CommandName,
  fields?: unknown,
  circumstances: Partial<Circumstances> = {},
): ReturnType<typeof runCommand> {
  const usual = circumstancesOf(party, memberNamed(party, who).id);
  return runCommand(party, { ...usual, ...circumstances }, command, fields);
}

/** The party after a command that must be accepted. */
export function run<Name extends CommandName>(
  party: Party,
  who: string,
  command: Name,
  fields?: CommandFields<Name>,
): Party {
  return accepted(attempt(party, who, command, fields)).party;
}

/** Ends the match under way, won by these seats. */
export function finish(party: Party, winners: number[]): Party {
  const sitting = sittingUnderWay(party) ?? assert.fail("No match is under way");
  const places = sitting.players.map((_, seat) => (winners.includes(seat) ? 1 : 2));
  finishSitting(party, sitting, { places, winners });
  return party;
}

export function playerNames(party: Party): string[] {
  return playersOf(party).map(({ name }) => name);
}

export function audienceNames(party: Party): string[] {
  return party.members.filter(({ isPlaying }) => !isPlaying).map(({ name }) => name);
}

export function lobbyOf(party: Party, moment: Partial<Moment> = {}): PartyView {
  return viewParty(party, new Ring(), { onlineIds: new Set(), now: 0, ...moment });
}

/** What only this person is told. */
export function toldTo(party: Party, name: string): PrivateView {
  const member = memberNamed(party, name);
  assert.ok(!member.isBot);
  return viewPrivately(party).get(member.tokenHash) ?? assert.fail(`${name} is told nothing`);
}

/** What someone in the audience is told about having no seat. */
export function whyWatching(party: Party, name: string): string | undefined {
  const refusal = toldTo(party, name).whyWatching;
  return refusal && sentenceOf({ refusal });
}

/** Its owner brings Pictionary, or whatever `typed` makes of it, and the host picks it. */
export function withTableTop(
  before: Party,
  owner: string,
  typed: Partial<typeof PICTIONARY> = {},
): Party {
  const party = run(before, owner, "bring-game", { ...PICTIONARY, ...typed });
  const gameId = party.tableTops.at(-1)?.id ?? "";
  return run(party, hostName(party), "pick-game", { gameId });
}

/** The host starts the picked table-top game, and names these as its winners. */
export function playTableTop(before: Party, ...winners: string[]): Party {
  const party = run(before, hostName(before), "start");
  return run(party, hostName(party), "name-winners", verdictFor(party, ...winners));
}

/** The fields of `name-winners` for the latest game. */
export function verdictFor(party: Party, ...winners: string[]) {
  const memberIds = winners.map((name) => memberNamed(party, name).id);
  return { matchId: party.sittings.at(-1)?.id ?? "", memberIds };
}

/** The field by which a command names a member. */
export function about(party: Party, name: string): { memberId: number } {
  return { memberId: memberNamed(party, name).id };
}

function hostName({ members, hostId }: Party): string {
  return members.find(({ id }) => id === hostId)?.name ?? assert.fail("The party has no host");
}

/** Place, name and points, row by row. */
export function boardOf(party: Party): string[] {
  return lobbyOf(party).scoreboard.map(({ place, name, points }) => `${place}. ${name} ${points}`);
}

/** These people's connections drop, and everybody else's is up. */
export function withAway(before: Party, ...names: string[]): Party {
  const party = copyParty(before);
  const online = party.members.filter(({ name }) => !names.includes(name));
  noteWhoIsAway(party, new Set(online.map(({ id }) => id)));
  reseatPeople(party);
  return party;
}

/** An exact copy, where the room's own would drop what is `undefined`. */
export function snapshotOf({ catalog: games, ...party }: Party): Party {
  return { ...structuredClone(party), catalog: games };
}
