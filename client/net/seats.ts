import { signal, type ReadonlySignal } from "@preact/signals";
import type { Membership } from "../../shared/wire/protocol.ts";
import { makeNote } from "../storage.ts";

export interface KeptSeat extends Membership {
  /** Links with these still lead to the seat. */
  formerCodes?: string[];
  isCodeHidden?: boolean;
}

const remembered = makeNote<KeptSeat[]>("browser", "seats", []);
const held = makeNote<KeptSeat[]>("tab", "held", []);
const heldNow = signal(held.read());

/** The seats that this tab has taken, in all parties, in the order that it took them. */
export const heldSeats: ReadonlySignal<KeptSeat[]> = heldNow;

/** Every seat that this browser has had and not given up, the latest first. */
export function rememberedSeats(): KeptSeat[] {
  return remembered.read().toReversed();
}

export function holdSeat(seat: KeptSeat): void {
  change((seats) => [...seats.filter(({ token }) => token !== seat.token), seat]);
}

export function forgetSeat(seat: Membership): void {
  change((seats) => seats.filter(({ token }) => token !== seat.token));
}

/** The host can change a party's code, or hide it. Its seats become the latest. */
export function noteCode(partyId: string, code: string, isCodeHidden: boolean): void {
  const noted = ({ isCodeHidden: _was, ...seat }: KeptSeat): KeptSeat => ({
    ...seat,
    code,
    ...(isCodeHidden && { isCodeHidden }),
    ...(seat.code !== code && { formerCodes: [...(seat.formerCodes ?? []), seat.code] }),
  });
  change((seats) => [
    ...seats.filter((seat) => seat.partyId !== partyId),
    ...seats.filter((seat) => seat.partyId === partyId).map(noted),
  ]);
}

/** The seat that this tab, or else this browser, has at a party that once had that code. */
export function seatOnceAt(code: string): KeptSeat | undefined {
  const seats = [...heldNow.peek(), ...rememberedSeats()];
  return seats.find((seat) => seat.code === code || seat.formerCodes?.includes(code));
}

/** With no code, the address stands for this tab's latest party that hides its code. */
export function addressOf({ code, isCodeHidden }: Pick<KeptSeat, "code" | "isCodeHidden">): string {
  return isCodeHidden ? "p" : `p/${code}`;
}

function change(edit: (seats: KeptSeat[]) => KeptSeat[]): void {
  remembered.write(edit(remembered.read()));
  held.write(edit(heldNow.peek()));
  heldNow.value = held.read();
}
