/** Snacks that somebody would like, and nobody brings yet. */
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { parseText } from "../typed/text.ts";
import { takeId, type Named, type Party, type Person } from "./party.ts";
import { named } from "./shares.ts";
import { addSnack, roomForSnacks } from "./snacks.ts";

export interface Wish {
  readonly id: number;
  readonly description: string;
  wisher: Named;
}

export function wishForSnack(party: Party, person: Person, typed: string): Refused | undefined {
  const { wishes = [] } = party;
  if (wishes.length >= roomForSnacks(party)) return refuse({ code: "enough-snacks" });
  const description = parseText(typed, "snack");
  if (isRefused(description)) return description;
  party.wishes = [...wishes, { id: takeId(party), description, wisher: named(person) }];
  return undefined;
}

export function claimWish(
  party: Party,
  person: Person,
  { wishId, cost }: { wishId: number; cost?: string },
): Refused | undefined {
  const wish = party.wishes?.find(({ id }) => id === wishId);
  if (!wish) return refuse({ code: "already-gone" });
  return addSnack(party, person, { description: wish.description, cost }, wish);
}

export function takeBackWish(party: Party, person: Person, wishId: number): Refused | undefined {
  const wish = party.wishes?.find(({ id }) => id === wishId);
  if (!wish) return refuse({ code: "already-gone" });
  if (![party.hostId, wish.wisher.id].includes(person.id)) return refuse({ code: "host-only" });
  party.wishes = party.wishes?.filter((other) => other !== wish);
  return undefined;
}
