import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rememberedMemberships } from "../../net/memberships.ts";
import { text } from "../../text.ts";
import { enterAs } from "../home/entering.ts";
import { GuestForm } from "../home/guest-form.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useVisit } from "../party/visit.ts";

export function AddLocalPlayer(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {text.lobby.addLocal}
      </button>
      {isOpen && <LocalPlayerDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function LocalPlayerDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { party, me } = useVisit();
  const isOffline = (name: string): boolean =>
    party.members.some((member) => member.name === name && !member.isOnline);
  // Those who shared this browser before, in a tab that has since been closed.
  const returning = rememberedMemberships().filter(
    ({ partyId, name }) => partyId === me.membership.partyId && isOffline(name),
  );
  return (
    <Dialog title={text.lobby.addLocal} onClose={onClose}>
      <p class="hint">{text.lobby.addLocalHint}</p>
      <GuestForm code={party.code} onEntered={onClose}>
        <button class="main" value="join">
          {text.lobby.add}
        </button>
      </GuestForm>
      {returning.map((membership) => (
        <button
          key={membership.token}
          type="button"
          onClick={() => enterAs({ ...membership, code: party.code })}
        >
          {text.home.continueAs(membership.name)}
        </button>
      ))}
    </Dialog>
  );
}
