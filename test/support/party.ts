/** Builds parties by the rules alone, with no server. */
import assert from "node:assert/strict";
import { gameById } from "../../shared/games/catalog.ts";
import type { Box } from "../../shared/games/contract.ts";
import { runCommand, type CommandFields, type CommandName } from "../../shared/party/commands.ts";
import { admit, type Arrival } from "../../shared/party/members.ts";
import { makeParty, playersOf, sittingUnderWay } from "../../shared/party/party.ts";
import type { Member, Party, Person } from "../../shared/party/party.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import { finishSitting } from "../../shared/party/sittings.ts";
import { viewParty, viewPrivately } from "../../shared/party/view.ts";
import type { Refused } from "../../shared/refusal.ts";
import { Ring } from "../../shared/wire/ring.ts";
import { accepted, sentenceOf } from "./outcomes.ts";

/** Enough to fill a table of Space Race. */
export const SIX = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"];

/** A party that these adults have joined in order, so that the first is its host. */
export function partyOf(...names: string[]): Party {
  const party = makeParty("party", "BCDFG", "Game Night");
  for (const name of names) join(party, name);
  return party;
}

export function knock(party: Party, name: string, rest: Partial<Arrival> = {}): Person | Refused {
  return admit(party, { name, age: "30", playsNext: true, tokenHash: `hash of ${name}`, ...rest });
}

export function join(party: Party, name: string, rest: Partial<Arrival> = {}): Person {
  return accepted(knock(party, name, rest));
}

export function memberNamed(party: Party, name: string): Member {
  return party.members.find((member) => member.name === name) ?? assert.fail(`No ${name} here`);
}

/** Matches are called `match-1`, `match-2` and so on. */
export function attempt(
  party: Party,
  who: string,
  command: CommandName,
  fields?: unknown,
): Party | Refused {
  const newMatchId = `match-${party.sittings.length + 1}`;
  return runCommand(party, { memberId: memberNamed(party, who).id, newMatchId }, command, fields);
}

/** The party after a command that must be accepted. */
export function run<Name extends CommandName>(
  party: Party,
  who: string,
  command: Name,
  fields?: CommandFields<Name>,
): Party {
  return accepted(attempt(party, who, command, fields));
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

export function lobbyOf(party: Party): PartyView {
  return viewParty(party, new Ring(), new Set());
}

/** What someone in the audience is told about having no seat. */
export function whyWatching(party: Party, name: string): string | undefined {
  const member = memberNamed(party, name);
  assert.ok(!member.isBot);
  const refusal = viewPrivately(party, member).whyWatching;
  return refusal && sentenceOf({ refusal });
}

/** Runs `check` as if the box of the party's game said something else. */
export function withBox(party: Party, changes: Partial<Box>, check: () => void): void {
  const { box } = gameById(party.gameId);
  const printed = { ...box };
  Object.assign(box, changes);
  try {
    check();
  } finally {
    Object.assign(box, printed);
  }
}
