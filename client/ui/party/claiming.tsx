import type { JSX } from "preact";
import type { Membership } from "../../../shared/wire/protocol.ts";
import { forgetMembership } from "../../net/memberships.ts";
import { text } from "../../text.ts";
import { GuestForm } from "../home/guest-form.tsx";
import { Notice } from "../../parts/notice.tsx";

/** The wait for a membership that has been asked for. The host's own may have nobody to give it. */
export function Claiming(props: { membership: Membership; isOnHost: boolean }): JSX.Element {
  const { membership, isOnHost } = props;
  const { door, home, refusals } = text;
  const title = isOnHost ? door.claimOnHost : refusals["claim-pending"]({ code: "claim-pending" });
  return (
    <Notice isWaiting={!isOnHost} title={title}>
      {isOnHost && (
        <div class="card">
          <p>{door.guestApproves}</p>
          <p>{door.wayOut}</p>
          <GuestForm code={membership.code} entersAs="watch">
            <button value="watch">{door.joinAsGuest}</button>
          </GuestForm>
        </div>
      )}
      <button type="button" onClick={() => forgetMembership(membership)}>
        {home.cancel}
      </button>
    </Notice>
  );
}
