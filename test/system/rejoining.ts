/** What a page does when it has lost its connections, and what it must find. */
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { MatchRecord } from "../../shared/match/record.ts";
import { verifyRecord } from "../../shared/match/verify.ts";
import { readRing } from "../../shared/wire/ring.ts";
import { gameById } from "../support/catalog.ts";
import { Guest, playOut, type MatchTab } from "../support/guests.ts";
import type { TestServer } from "../support/server.ts";
import { until } from "../support/until.ts";

export const FAILOVER_MS = 15_000;
/** A handshake with a frozen node never ends. */
const ATTEMPT_MS = 5000;

export interface Race {
  ada: Guest;
  bo: Guest;
  tabs: readonly [MatchTab, MatchTab];
  matchId: string;
}

export async function keepTrying<Value>(attempt: () => Promise<Value>): Promise<Value> {
  const deadline = performance.now() + FAILOVER_MS;
  for (;;) {
    try {
      const tooLate = pause(ATTEMPT_MS, undefined, { ref: false });
      return await Promise.race([attempt(), tooLate.then(() => assert.fail("No answer came"))]);
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(200);
    }
  }
}

export function rejoinParty(node: TestServer, { membership }: Guest): Promise<Guest> {
  return keepTrying(async () => {
    const guest = new Guest(node, membership);
    assert.ok((await guest.openLobby()).isOpen);
    return guest;
  });
}

export async function rejoinRace(node: TestServer, race: Race): Promise<Race> {
  const [ada, bo] = await Promise.all([rejoinParty(node, race.ada), rejoinParty(node, race.bo)]);
  const sit = (guest: Guest) =>
    keepTrying(async () => {
      const tab = await guest.openMatch();
      assert.ok(tab.isOpen);
      return tab;
    });
  return { ada, bo, tabs: await Promise.all([sit(ada), sit(bo)]), matchId: race.matchId };
}

export async function dueSeat({ tabs }: Race): Promise<0 | 1> {
  await Promise.all(tabs.map((tab) => tab.catchUp()));
  return tabs[0].state.seats[0]?.isDue ? 0 : 1;
}

export async function rollOnce(race: Race): Promise<void> {
  const seat = await dueSeat(race);
  assert.equal(await race.tabs[seat].roll(seat), undefined);
  await dueSeat(race);
}

export function eventsOf({ tabs: [{ state }] }: Race): string[] {
  return readRing(state.events, state.eventCount);
}

export function chatOf({ lobby: { state } }: Guest): string[] {
  return readRing(state.chat, state.chatCount).map(({ text }) => text);
}

/** Plays to the end. The record must verify, and the party must have its result exactly once. */
export async function finishRace(node: TestServer, race: Race): Promise<void> {
  const { ada, tabs, matchId } = race;
  await playOut(tabs);
  await until(() => ada.lobby.state.sitting?.status === "finished");

  const record = (await node.record(matchId)) as MatchRecord;
  const checks = Object.entries<boolean | undefined>(verifyRecord(gameById(record.game), record));
  assert.deepEqual(
    checks.filter(([, holds]) => holds === false),
    [],
  );
  const [first, second] = tabs[0].state.seats;
  assert.equal(record.log.length, first!.decision + second!.decision);
  const history = ada.lobby.state.history.map(({ id, status }) => [id, status]);
  assert.deepEqual(history, [[matchId, "finished"]]);
}
