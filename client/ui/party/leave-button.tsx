import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefused } from "../../../shared/refusal.ts";
import { goTo } from "../../address.ts";
import { forgetSeat } from "../../net/seats.ts";
import { text } from "../../text.ts";
import { AskButton } from "../parts/ask.tsx";
import { Confirm } from "../parts/dialog.tsx";
import { useVisit } from "./visit.ts";

/** For everybody at this screen. It asks first only in a game, where joining again cannot undo it. */
export function LeaveButton(): JSX.Element {
  const { party, guests, guestWith } = useVisit();
  const { lobby } = text;
  const [isAsking, setAsking] = useState(false);
  const isInGame =
    party.sitting?.status === "playing" &&
    party.members.some(({ id, isPlaying }) => isPlaying && guestWith(id));

  const goHomeAfter = useGoingHome();
  const leave = (): Promise<unknown> => goHomeAfter(guests.map((guest) => guest.leave()));

  return (
    <>
      <AskButton class="quiet" ask={async () => (isInGame ? setAsking(true) : leave())}>
        {lobby.leave}
      </AskButton>
      {isAsking && (
        <Confirm
          title={lobby.confirmLeave}
          warning={lobby.confirmLeaveHint}
          no={lobby.stay}
          yes={lobby.go}
          ask={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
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
