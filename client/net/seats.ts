import { signal, type ReadonlySignal } from "@preact/signals";
import type { Membership } from "../../shared/wire/protocol.ts";
import { makeNote } from "../storage.ts";

const remembered = makeNote<Membership[]>("browser", "seats", []);
const held = makeNote<Membership[]>("tab", "held", []);
const heldNow = signal(held.read());

/** The seats that this tab has taken, in all parties, in the order that it took them. */
export const heldSeats: ReadonlySignal<Membership[]> = heldNow;

/** Every seat that this browser has had and not given up, the latest first. */
export function rememberedSeats(): Membership[] {
  return remembered.read().toReversed();
}

export function holdSeat(seat: Membership): void {
  change((seats) => [...seats.filter(({ token }) => token !== seat.token), seat]);
}

export function forgetSeat(seat: Membership): void {
  change((seats) => seats.filter(({ token }) => token !== seat.token));
}

/** The host can change a party's code. */
export function noteCode(partyId: string, code: string): void {
  change((seats) => seats.map((seat) => (seat.partyId === partyId ? { ...seat, code } : seat)));
}

function change(edit: (seats: Membership[]) => Membership[]): void {
  remembered.write(edit(remembered.read()));
  held.write(edit(heldNow.peek()));
  heldNow.value = held.read();
}
