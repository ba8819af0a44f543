import { isRefused, refuse, type Refused } from "../refusal.ts";
import { parseCost } from "../typed/numbers.ts";
import { parseText } from "../typed/text.ts";
import { pickedGame } from "./board-games.ts";
import { keeperOf, peopleOf, playersOf, takeId, type Named } from "./party.ts";
import type { Party, Person } from "./party.ts";
import type { Wish } from "./wishes.ts";

const TAKEN_BACK_KEPT = 10;

export interface Snack {
  readonly id: number;
  readonly description: string;
  pennies: number;
  provider: Named;
  /** Its price is to come, and counts as nothing until then. */
  isUnpriced?: true;
  /** Which it grants, and which is open again if it is taken back. */
  readonly wish?: Wish;
}

export function roomForSnacks(party: Party): number {
  return 2 * Math.max(pickedGame(party).maxPlayers, peopleOf(party).length);
}

/** One for each player and hour of play, up to two for each seat. */
export function recommendedSnacks(party: Party): number {
  const { minutes, maxPlayers } = pickedGame(party);
  const hours = Math.max(1, Math.round(minutes / 60));
  return Math.min(playersOf(party).length * hours, 2 * maxPlayers);
}

/** With no cost, the price comes later. */
export function addSnack(
  party: Party,
  { id, name }: Person,
  typed: { description: string; cost?: string },
  wish?: Wish,
): Refused | undefined {
  if (party.snacks.length >= roomForSnacks(party)) return refuse({ code: "enough-snacks" });
  const description = parseText(typed.description, "snack");
  if (isRefused(description)) return description;
  const pennies = typed.cost === undefined ? 0 : parseCost(typed.cost);
  if (isRefused(pennies)) return pennies;

  party.snacks.push({
    id: takeId(party),
    description,
    pennies,
    provider: { id, name },
    ...(typed.cost === undefined && { isUnpriced: true }),
    ...(wish && { wish }),
  });
  dropWish(party, wish);
  return undefined;
}

export function priceSnack(
  party: Party,
  person: Person,
  { snackId, cost }: { snackId: number; cost: string },
): Refused | undefined {
  const snack = party.snacks.find(({ id }) => id === snackId);
  if (!snack) return refuse({ code: "already-gone" });
  if (![party.hostId, snack.provider.id].includes(person.id)) return refuse({ code: "host-only" });
  const pennies = parseCost(cost);
  if (isRefused(pennies)) return pennies;
  Object.assign(snack, { pennies, isUnpriced: undefined });
  return undefined;
}

export function takeBackSnack(party: Party, person: Person, snackId: number): Refused | undefined {
  const snack = party.snacks.find(({ id }) => id === snackId);
  if (!snack) return refuse({ code: "already-gone" });
  if (person.id !== keeperOf(party, snack.provider.id)) return refuse({ code: "not-your-snack" });

  const taken = {
    snack,
    room: Math.max(party.snacks.length, party.snacksTakenBack.at(-1)?.room ?? 0),
  };
  party.snacksTakenBack = [...party.snacksTakenBack, taken].slice(-TAKEN_BACK_KEPT);
  removeSnack(party, snack);
  return undefined;
}

export function removeSnack(party: Party, snack: Snack): void {
  party.snacks = party.snacks.filter((other) => other !== snack);
  if (!snack.wish) return;
  dropWish(party, snack.wish);
  party.wishes = [...(party.wishes ?? []), snack.wish];
}

function dropWish(party: Party, wish: Wish | undefined): void {
  if (wish) party.wishes = party.wishes?.filter(({ id }) => id !== wish.id);
}

/** Puts a snack back where it was, even if a smaller game has less room than there were snacks. */
export function restoreSnack(party: Party, person: Person, snackId: number): Refused | undefined {
  if (party.snacks.some(({ id }) => id === snackId)) return undefined;
  const taken = party.snacksTakenBack.find(({ snack }) => snack.id === snackId);
  if (!taken) return refuse({ code: "already-gone" });
  const { snack } = taken;
  if (person.id !== keeperOf(party, snack.provider.id)) return refuse({ code: "not-your-snack" });
  if (party.snacks.length >= Math.max(roomForSnacks(party), taken.room))
    return refuse({ code: "enough-snacks" });

  party.snacksTakenBack = party.snacksTakenBack.filter((other) => other !== taken);
  party.snacks = [...party.snacks, snack].toSorted((one, other) => one.id - other.id);
  dropWish(party, snack.wish);
  return undefined;
}
