/** Those who have no seat call the winner, before it is clear. */
import type { Seat } from "../kit/contract.ts";
import { itemAt, placesOf } from "../lists.ts";
import { DEMO_SECONDS } from "../match/demo.ts";
import { refuse, type Refused } from "../refusal.ts";
import { rulesAt } from "./board-games.ts";
import { isSameName } from "../typed/text.ts";
import { findMember, isMember, sittingUnderWay, type Player } from "./party.ts";
import type { Party, Person } from "./party.ts";
import type { PartyView } from "./schema.ts";
import type { Sitting } from "./sittings.ts";

/** Of the time that the match is expected to take. */
const OPEN_SHARE = 1 / 4;
const LEAST_OPEN_MS = 30_000;

/** Who said that this seat would win. */
export interface Prediction extends Omit<Player, "isBot"> {
  readonly seat: Seat;
}

/** How many of somebody's predictions have been settled, and how many of those came true. */
export interface Prophet extends Omit<Player, "isBot"> {
  made: number;
  right: number;
}

/** A prediction is final, or everybody would move to whoever leads as the time runs out. */
export function predict(
  party: Party,
  { id: memberId, name, badge }: Person,
  sent: { matchId: string; memberId: number },
  now: number,
): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== sent.matchId) return refuse({ code: "match-over" });
  if (seatOf(sitting, memberId) !== -1) return refuse({ code: "watchers-only" });
  if (!hasRivals(party, sitting)) return refuse({ code: "nothing-to-predict" });
  const seat = seatOf(sitting, sent.memberId);
  if (seat === -1) return refuse({ code: "not-in-the-match" });

  const { predictions = [] } = sitting;
  // By name too, or leaving and coming back from another browser would buy a second guess.
  const earlier = predictions.find((it) => it.memberId === memberId || isSameName(it.name, name));
  // Its reply may have been lost.
  if (earlier?.seat === seat) return undefined;
  if (earlier) return refuse({ code: "already-predicted" });
  if ((sitting.pausedAt ?? now) >= closingTime(sitting)) {
    return refuse({ code: "predictions-closed" });
  }
  sitting.predictions = [...predictions, { memberId, name, badge, seat }];
  return undefined;
}

/** In ms since 1970, or 0 if none can be made. A pause puts it off, unless it has passed. */
export function predictUntil(party: Party, sitting: Sitting): number {
  if (sitting.status !== "playing" || !hasRivals(party, sitting)) return 0;
  const until = closingTime(sitting);
  return (sitting.pausedAt ?? 0) < until ? until : 0;
}

/** Adds a sitting's predictions to the table, or with -1 takes them back. They need a winner. */
export function countPredictions(party: Party, sitting: Sitting, sign: 1 | -1 = 1): void {
  const { predictions = [], result: { winners = [] } = {} } = sitting;
  if (winners.length === 0) return;
  const changes = predictions.map(({ seat, ...who }) => {
    return { ...who, made: sign, right: winners.includes(seat) ? sign : 0 };
  });
  addProphets(party, changes);
}

/** Once two ids have proved to be one person's. Their prediction stands, unless they play. */
export function mergeProphets(party: Party, oldId: number, id: number): void {
  const latest = party.sittings.at(-1);
  if (!latest) return;
  const renumbered = <Who extends { memberId: number }>(who: Who): Who =>
    who.memberId === oldId ? { ...who, memberId: id } : who;

  countPredictions(party, latest, -1);
  addProphets(party, party.prophets?.splice(0).map(renumbered) ?? []);
  latest.predictions &&= latest.predictions
    .map(renumbered)
    .filter(({ memberId }) => seatOf(latest, memberId) === -1);
  countPredictions(party, latest);
}

/** Those who were right most often come first, and of them those who were wrong least. */
export function prophetsOf(party: Party): PartyView["prophets"] {
  const lead = (one: Prophet, other: Prophet): number =>
    one.right - other.right || other.made - one.made;
  const prophets = (party.prophets ?? []).toSorted((one, other) => lead(other, one));
  const places = placesOf(prophets, (one, other) => lead(one, other) > 0);
  return prophets.map((prophet, row) => {
    const { memberId, right, made } = prophet;
    const { name, badge } = findMember(party, memberId) ?? prophet;
    const hasLeft = !isMember(party, memberId);
    return { memberId, name, badge, right, made, place: itemAt(places, row), hasLeft };
  });
}

function addProphets(party: Party, changes: readonly Prophet[]): void {
  for (const change of changes) {
    const total = party.prophets?.find(({ memberId }) => memberId === change.memberId);
    if (total) {
      total.right += change.right;
      total.made += change.made;
    } else (party.prophets ??= []).push(change);
  }
  party.prophets &&= party.prophets.filter(({ made }) => made > 0);
}

function closingTime({ startedAt, minutes = 0, hasDemo }: Sitting): number {
  const playsFrom = startedAt + (hasDemo ? DEMO_SECONDS * 1000 : 0);
  return playsFrom + Math.max(LEAST_OPEN_MS, minutes * 60_000 * OPEN_SHARE);
}

function hasRivals(party: Party, sitting: Sitting): boolean {
  return sitting.players.length > 1 && !rulesAt(party, sitting)?.isKeptByHost;
}

function seatOf({ players }: Sitting, id: number): number {
  return players.findIndex(({ memberId }) => memberId === id);
}
