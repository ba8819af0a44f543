import { sum } from "../lists.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { parseCost } from "../typed/numbers.ts";
import { parseText } from "../typed/text.ts";
import { pickedGame } from "./board-games.ts";
import { keeperOf, playersOf, takeId, type Party, type Person } from "./party.ts";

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

  party.snacks = party.snacks.filter((other) => other !== snack);
  return undefined;
}
