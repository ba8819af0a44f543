import { isRefused, type Refused } from "../../../shared/refusal.ts";
import type { CreateRequest, JoinRequest, Membership } from "../../../shared/wire/protocol.ts";
import { goTo, path } from "../../address.ts";
import { knock } from "../../net/knock.ts";
import { addressOf, heldSeats, holdSeat, type KeptSeat } from "../../net/seats.ts";

export function createParty(request: CreateRequest): Promise<Refused | undefined> {
  return askForSeat("parties", request);
}

export function joinParty(code: string, request: JoinRequest): Promise<Refused | undefined> {
  return askForSeat(`parties/${code}/members`, request);
}

/** The seat is held at once, and its connection goes through when the host has approved. */
export function claimSeat(code: string, name: string): Promise<Refused | undefined> {
  return askForSeat(`parties/${code}/claims`, { name });
}

export function takeSeat(seat: KeptSeat): void {
  const isCodeHidden = [seat, ...heldSeats.peek()].some(
    (it) => it.partyId === seat.partyId && it.isCodeHidden,
  );
  holdSeat(seat);
  goTo(addressOf({ ...seat, isCodeHidden }), { replace: path.peek()[0] === "p" });
}

async function askForSeat(route: string, request: object): Promise<Refused | undefined> {
  const seat = await knock<Membership>(route, request);
  if (isRefused(seat)) return seat;
  takeSeat(seat);
  return undefined;
}
