import { sum } from "../lists.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { parseCost } from "../typed/numbers.ts";
import { parseText } from "../typed/text.ts";
import { pickedGame } from "./board-games.ts";
import { keeperOf, playersOf, takeId, type Party, type Person } from "./party.ts";

const TAKEN_BACK_KEPT = 10;

export function roomForSnacks(party: Party): number {
  return 2 * pickedGame(party).maxPlayers;
}

/** One for each player and hour of play, as far as there is room. */
export function recommendedSnacks(party: Party): number {
  const hours = Math.max(1, Math.round(pickedGame(party).minutes / 60));
  return Math.min(playersOf(party).length * hours, roomForSnacks(party));
}

export function costOfSnacks(party: Party): number {
  return sum(party.snacks.map((snack) => snack.pennies));
}

export function addSnack(
  party: Party,
  { id, name }: Person,
  typed: { description: string; cost: string },
): Refused | undefined {
  if (party.snacks.length >= roomForSnacks(party)) return refuse({ code: "enough-snacks" });
  const description = parseText(typed.description, "snack");
  if (isRefused(description)) return description;
  const pennies = parseCost(typed.cost);
  if (isRefused(pennies)) return pennies;

  party.snacks.push({ id: takeId(party), description, pennies, provider: { id, name } });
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
  party.snacks = party.snacks.filter((other) => other !== snack);
  return undefined;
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
  return undefined;
}
