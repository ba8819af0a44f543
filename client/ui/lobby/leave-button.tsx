import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refused } from "../../../shared/refusal.ts";
import { goTo } from "../../address.ts";
import { forgetSeat } from "../../net/seats.ts";
import { text } from "../../text.ts";
import { AskButton } from "../parts/ask.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useVisit } from "../party-context.ts";

/** Asks first only when leaving cannot be undone by joining again: in the middle of a game. */
export function LeaveButton(): JSX.Element {
  const { party, me } = useVisit();
  const { lobby } = text;
  const [isAsking, setAsking] = useState(false);
  const isInGame =
    party.sitting?.status === "playing" &&
    party.members.some(({ id, isPlaying }) => isPlaying && id === me.memberId);

  async function leave(): Promise<Refused | undefined> {
    const refused = await me.ask("leave", {});
    // The room closes a leaver's connection, which can overtake its answer.
    if (refused && me.link.refusal.peek()?.code !== "not-a-member") return refused;
    goTo("");
    forgetSeat(me.seat);
    return undefined;
  }

  return (
    <>
      <AskButton class="quiet" ask={async () => (isInGame ? setAsking(true) : leave())}>
        {lobby.leave}
      </AskButton>
      {isAsking && (
        <Dialog title={lobby.confirmLeave} onClose={() => setAsking(false)}>
          <p>{lobby.confirmLeaveHint}</p>
          <div class="row even">
            <button type="button" class="main" onClick={() => setAsking(false)}>
              {lobby.stay}
            </button>
            <AskButton ask={leave}>{lobby.go}</AskButton>
          </div>
        </Dialog>
      )}
    </>
  );
}
