/** What a party knows of its club. All else is in the club's own tables. */
import { TEXT_LIMITS } from "../limits.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { looksLike } from "../typed/look-alikes.ts";
import { parseText } from "../typed/text.ts";
import { noteFarewell } from "./farewells.ts";
import { addPerson, type Arrival } from "./members.ts";
import { peopleOf, type Party, type Person } from "./party.ts";

/** So long without a game, and the next one belongs to another night. */
export const NIGHT_MS = 12 * 3_600_000;

/** Somebody whom the club has vouched for. */
export interface Regular extends Arrival {
  clubPersonId: number;
  clubKeyHash: string;
  badge: number;
  /** Who they are or were at this party. */
  memberIds: number[];
}

export function parseClubName(typed: string): string | Refused {
  return parseText(typed, "name", TEXT_LIMITS.theme);
}

export function startClub(
  party: Party,
  typed: string,
  { id, now }: { id: string; now: number },
): Refused | undefined {
  const name = parseClubName(typed);
  if (isRefused(name)) return name;
  if (party.club) return party.club.name === name ? undefined : refuse({ code: "already-a-club" });
  party.club = { id, name, since: now };
  return undefined;
}

/** Its club has been deleted. */
export function dropClub(party: Party): void {
  party.club = undefined;
  for (const person of peopleOf(party)) person.clubPersonId = undefined;
}

/** Whether the club's page leads here, or to a new party. A tab that was left open has no say. */
export function isTonight(party: Party, now: number): boolean {
  const moments = [party.club?.since, party.startsAt, party.sittings.at(-1)?.startedAt];
  return peopleOf(party).length > 0 && moments.some((at = 0) => now - at < NIGHT_MS);
}

/** A membership that they have already goes on working until the new token first connects. */
export function addRegular(party: Party, regular: Regular): Person | Refused {
  const { clubPersonId, clubKeyHash, tokenHash, badge, memberIds } = regular;
  const here = peopleOf(party).find(
    (it) => it.clubPersonId === clubPersonId || memberIds.includes(it.id),
  );
  if (here) return Object.assign(here, { nextDevice: { tokenHash, clubKeyHash } });

  const isWorn = [...party.members, ...party.leavers].some((it) => it.badge === badge);
  const leaverId = party.leavers.findLast(({ id }) => memberIds.includes(id))?.id;
  const person = addPerson(party, { ...regular, name: freeName(party, regular.name), leaverId });
  if (isRefused(person)) return person;
  return Object.assign(person, { clubPersonId, clubKeyHash }, !isWorn && { badge });
}

export function moveToNextDevice(party: Party, tokenHash: string | undefined): void {
  for (const person of peopleOf(party)) {
    if (!person.nextDevice || person.nextDevice.tokenHash !== tokenHash) continue;
    noteFarewell(party, person.tokenHash, "moved");
    Object.assign(person, person.nextDevice, { nextDevice: undefined });
  }
}

/** A namesake must not keep a member out. */
function freeName(party: Party, name: string, number = 1): string {
  const suffix = ` ${number}`;
  const stem = Array.from(name).slice(0, TEXT_LIMITS.name - suffix.length);
  const wanted = number === 1 ? name : stem.join("") + suffix;
  const isTaken = party.members.some((member) => looksLike(member.name, wanted));
  return isTaken ? freeName(party, name, number + 1) : wanted;
}
