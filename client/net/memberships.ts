import { signal, type ReadonlySignal } from "@preact/signals";
import type { Membership } from "../../shared/wire/protocol.ts";
import { makeNote } from "../storage.ts";

export interface KeptMembership extends Membership {
  /** Links with these still lead to the membership. */
  formerCodes?: string[];
  isCodeHidden?: boolean;
}

// Browsers already hold them under this key.
const remembered = makeNote<KeptMembership[]>("browser", "seats", []);
const held = makeNote<KeptMembership[]>("tab", "held", []);
const heldNow = signal(held.read());

/** The memberships that this tab has taken, in all parties, in the order that it took them. */
export const heldMemberships: ReadonlySignal<KeptMembership[]> = heldNow;

/** Every membership that this browser has had and not given up, the latest first. */
export function rememberedMemberships(): KeptMembership[] {
  return remembered.read().toReversed();
}

export function holdMembership(membership: KeptMembership): void {
  change((memberships) => [
    ...memberships.filter(({ token }) => token !== membership.token),
    membership,
  ]);
}

export function forgetMembership(membership: Membership): void {
  change((memberships) => memberships.filter(({ token }) => token !== membership.token));
}

/** The host can change a party's code, or hide it. Its memberships become the latest. */
export function noteCode(partyId: string, code: string, isCodeHidden: boolean): void {
  const noted = ({ isCodeHidden: _was, ...membership }: KeptMembership): KeptMembership => ({
    ...membership,
    code,
    ...(isCodeHidden && { isCodeHidden }),
    ...(membership.code !== code && {
      formerCodes: [...(membership.formerCodes ?? []), membership.code],
    }),
  });
  change((memberships) => [
    ...memberships.filter((membership) => membership.partyId !== partyId),
    ...memberships.filter((membership) => membership.partyId === partyId).map(noted),
  ]);
}

/** The membership that this tab, or else this browser, has at a party that once had that code. */
export function membershipOnceAt(code: string): KeptMembership | undefined {
  const memberships = [...heldNow.peek(), ...rememberedMemberships()];
  return memberships.find(
    (membership) => membership.code === code || membership.formerCodes?.includes(code),
  );
}

/** With no code, the address stands for this tab's latest party that hides its code. */
export function addressOf({
  code,
  isCodeHidden,
}: Pick<KeptMembership, "code" | "isCodeHidden">): string {
  return isCodeHidden ? "p" : `p/${code}`;
}

function change(edit: (memberships: KeptMembership[]) => KeptMembership[]): void {
  remembered.write(edit(remembered.read()));
  held.write(edit(heldNow.peek()));
  heldNow.value = held.read();
}
