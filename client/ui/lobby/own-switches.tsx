import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LocalMember } from "../../net/local-member.ts";
import { text } from "../../text.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { Switch } from "../../parts/settings.tsx";
import { dropOutQuestion } from "../party/stakes.ts";
import { useVisit } from "../party/visit.ts";

export function PlayNextSwitch({ local }: { local: LocalMember }): JSX.Element {
  const { party } = useVisit();
  const [isAsking, setAsking] = useState(false);
  const question = dropOutQuestion(party, local.memberId ?? 0);
  if (isAsking && !question) setAsking(false);
  const ask = (on: boolean): Promise<unknown> => local.ask("play-next", { on });
  return (
    <>
      <Switch
        label={text.lobby.playNext}
        value={local.you.value?.playsNext ?? false}
        onChange={async (on) => (question && !on ? setAsking(true) : ask(on))}
      />
      {isAsking && question && (
        <Confirm question={question} ask={() => ask(false)} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

export function SharingSwitch({ local }: { local: LocalMember }): JSX.Element {
  const { party } = useVisit();
  return (
    <Switch
      label={text.bill.sharing}
      value={party.members.some(({ id, sharesSnacks }) => id === local.memberId && sharesSnacks)}
      onChange={(on) => local.ask("share-snacks", { on })}
    />
  );
}
