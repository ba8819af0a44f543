/** Programs that play the games in which people write and draw, knowing only the protocol. */
import assert from "node:assert/strict";
import { range } from "../../shared/lists.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { SecretMessage } from "../../shared/match/schema.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { createParty, type Guest, type MatchTab } from "./guests.ts";
import type { TestServer } from "./server.ts";
import { until } from "./until.ts";

export const YES = { kind: "vote", yes: true, expectsYes: true };

/** The first is the host. Nothing is started. */
export async function gather(server: TestServer, gameId: string, seats: number, rounds = 1) {
  const host = await createParty(server, "Player 0");
  const players = [host];
  await host.lobby.do("pick-game", { gameId });
  await host.lobby.do("set-option", { key: "rounds", value: `${rounds}` });
  await host.lobby.do("set-time-factor", { factor: 3 });
  for (const seat of range(seats).slice(1)) players.push(await host.invite(`Player ${seat}`));
  return { host, players };
}

/** Their tabs, by seat. */
export async function start(players: Guest[]): Promise<MatchTab[]> {
  await players[0]!.lobby.do("start");
  const tabs = await Promise.all(players.map((player) => player.openMatch()));
  await Promise.all(tabs.map((tab) => tab.catchUp()));
  return tabs;
}

export const phaseOn = (tab: MatchTab) => (unpackView(tab.state).view as { phase: string }).phase;
export const wordsOn = (tab: MatchTab) => tab.state.exhibits.map(({ words }) => words);
export const hasHeard = (tab: MatchTab, words: string) => Buffer.concat(tab.frames).includes(words);

export function secretOn({ messages }: MatchTab): unknown {
  return (messages.findLast(({ type }) => type === "secret")?.body as SecretMessage)?.secret;
}

export function act(tab: MatchTab, seat: number, action: object): Promise<Refusal | undefined> {
  return tab.ask("act", { decision: tab.state.seats[seat]?.decision, action });
}

export function sketchBy(seat: number, points = 2): object {
  const line = range(points * 2).map((at) => (seat * 31 + at * 37) % 1000);
  return { kind: "draw", strokes: [{ colour: 0, width: 0, points: line }] };
}

/** A good answer to what is open, and how it went. Each text and drawing differs from all others. */
export async function answer(tab: MatchTab, seat: number) {
  const { decision } = tab.state.seats[seat]!;
  const text = `words ${seat} of ${decision}`;
  const tries = {
    write: [{ kind: "write", text }],
    vote: [{ ...YES, yes: seat % 2 === 0 }],
    draw: [sketchBy(seat + decision * 30, 1000)],
    label: [{ kind: "label", text }],
  }[phaseOn(tab)];
  // Some of the choices are a seat's own.
  for (const action of tries ?? range(4).map((choice) => ({ kind: "guess", choice }))) {
    const refusal = await tab.ask("act", { decision, action });
    if (!refusal) return { seat, action };
    if (refusal.code === "already-answered") return undefined;
  }
  return assert.fail(`Seat ${seat} has no answer in ${phaseOn(tab)}`);
}

/** Answers for whoever is due. The tabs are by seat. */
export async function playUntil(tabs: MatchTab[], holds: () => unknown): Promise<void> {
  const dueSeats = () => range(tabs.length).filter((seat) => tabs[seat]!.state.seats[seat]?.isDue);
  while (!holds()) {
    await Promise.all(dueSeats().map((seat) => answer(tabs[seat]!, seat)));
    await until(() => holds() || dueSeats().length > 0, 60_000);
  }
}

export function playToEnd(tabs: MatchTab[]): Promise<void> {
  return playUntil(tabs, () => tabs.every((tab) => tab.state.status === "finished"));
}

export async function recordFor(server: TestServer, guest: Guest, matchId = guest.matchId) {
  const headers = { authorization: `Bearer ${guest.membership.token}` };
  const { status, body } = await server.get<MatchRecord>(`api/matches/${matchId}`, headers);
  assert.equal(status, 200);
  return body;
}
