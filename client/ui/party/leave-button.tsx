import type { JSX } from "preact";
import { isRefused } from "../../../shared/refusal.ts";
import { goTo } from "../../address.ts";
import { forgetSeat } from "../../net/seats.ts";
import { text } from "../../text.ts";
import { ConfirmButton } from "../parts/confirm.tsx";
import { useVisit } from "./visit.ts";

/** For everybody at this screen. It asks first only in a game, where joining again cannot undo it. */
export function LeaveButton(): JSX.Element {
  const { party, guests, guestWith } = useVisit();
  const { lobby } = text;
  const isInGame =
    party.sitting?.status === "playing" &&
    party.members.some(({ id, isPlaying }) => isPlaying && guestWith(id));

  const goHomeAfter = useGoingHome();
  const leave = (): Promise<unknown> => goHomeAfter(guests.map((guest) => guest.leave()));

  const question = { title: lobby.confirmLeave, warning: lobby.confirmLeaveHint, yes: lobby.go };
  return (
    <ConfirmButton class="quiet" question={isInGame ? question : undefined} ask={leave}>
      {lobby.leave}
    </ConfirmButton>
  );
}

/** Once the requests are granted, this screen forgets the party and shows the home page. */
export function useGoingHome(): (requests: Promise<unknown>[]) => Promise<unknown> {
  const { guests } = useVisit();
  return async (requests) => {
    const refused = (await Promise.all(requests)).find(isRefused);
    if (refused) return refused;
    goTo("");
    return guests.forEach(({ seat }) => forgetSeat(seat));
  };
}
