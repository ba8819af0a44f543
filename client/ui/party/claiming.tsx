import type { JSX } from "preact";
import type { Membership } from "../../../shared/wire/protocol.ts";
import { forgetSeat } from "../../net/seats.ts";
import { text } from "../../text.ts";
import { GuestForm } from "../home/guest-form.tsx";
import { Notice } from "../../parts/notice.tsx";

/** The wait for a seat that has been asked for. The host's own may have nobody to give it. */
export function Claiming(props: { seat: Membership; isHostSeat: boolean }): JSX.Element {
  const { seat, isHostSeat } = props;
  const { door, home, refusals } = text;
  const title = isHostSeat ? door.hostSeat : refusals["claim-pending"]({ code: "claim-pending" });
  return (
    <Notice isWaiting={!isHostSeat} title={title}>
      {isHostSeat && (
        <div class="card">
          <p>{door.guestApproves}</p>
          <p>{door.wayOut}</p>
          <GuestForm code={seat.code} entersAs="watch">
            <button value="watch">{door.joinAsGuest}</button>
          </GuestForm>
        </div>
      )}
      <button type="button" onClick={() => forgetSeat(seat)}>
        {home.cancel}
      </button>
    </Notice>
  );
}
