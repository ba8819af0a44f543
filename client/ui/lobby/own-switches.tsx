import type { JSX } from "preact";
import type { Guest } from "../../net/guest.ts";
import { text } from "../../text.ts";
import { Switch } from "../parts/settings.tsx";
import { useVisit } from "../party/visit.ts";

export function PlayNextSwitch({ guest }: { guest: Guest }): JSX.Element {
  return (
    <Switch
      label={text.lobby.playNext}
      value={guest.you.value?.playsNext ?? false}
      onChange={(on) => guest.ask("play-next", { on })}
    />
  );
}

export function SharingSwitch({ guest }: { guest: Guest }): JSX.Element {
  const { party } = useVisit();
  return (
    <Switch
      label={text.bill.sharing}
      value={party.members.some(({ id, sharesSnacks }) => id === guest.memberId && sharesSnacks)}
      onChange={(on) => guest.ask("share-snacks", { on })}
    />
  );
}
