import type { JSX } from "preact";
import type { MemberView } from "../../../shared/party/schema.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { text } from "../../text.ts";
import { AskButton } from "../parts/ask.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Switch } from "../parts/settings.tsx";
import { useVisit } from "../party/visit.ts";
import { PlayNextSwitch, SharingSwitch } from "./own-switches.tsx";

/** What the host can do about a person, and the settings of someone who shares this screen. */
export function MemberDialog(props: { member: MemberView; onClose: () => void }): JSX.Element {
  const { party, me, host, guestWith } = useVisit();
  const { hosting } = text;
  const { id: memberId, name, isPlaying, isMuted } = props.member;
  const guest = guestWith(memberId);
  const realHost = memberId === party.hostId ? undefined : guestWith(party.hostId);

  const button = (label: string, ask: () => Promise<unknown>): JSX.Element => {
    async function askAndClose(): Promise<unknown> {
      const outcome = await ask();
      if (!isRefused(outcome)) props.onClose();
      return outcome;
    }
    return <AskButton ask={askAndClose}>{label}</AskButton>;
  };

  return (
    <Dialog title={name} onClose={props.onClose}>
      {guest && guest !== me && (
        <>
          <PlayNextSwitch guest={guest} />
          <SharingSwitch guest={guest} />
        </>
      )}
      {realHost && (
        <Switch
          label={hosting.mute}
          value={isMuted}
          onChange={(on) => realHost.ask("mute", { memberId, on })}
        />
      )}
      {host && isPlaying && button(hosting.swapOut, () => host.ask("swap-out", { memberId }))}
      {host && !isPlaying && button(hosting.swapIn, () => host.ask("swap-in", { memberId }))}
      {realHost && button(hosting.handOver, () => realHost.ask("hand-over", { memberId }))}
      {guest && guest !== me
        ? button(hosting.remove, () => guest.leave())
        : realHost && button(hosting.remove, () => realHost.ask("remove", { memberId }))}
    </Dialog>
  );
}
