import type { JSX } from "preact";
import { drawingIn } from "../../../shared/faces.ts";
import type { MemberView } from "../../../shared/party/schema.ts";
import { onceGranted } from "../../parts/ask.tsx";
import { text } from "../../text.ts";
import { ConfirmButton, type Question } from "../../parts/confirm.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Switch } from "../../parts/settings.tsx";
import { leavingQuestion } from "../party/leave-button.tsx";
import { dropOutQuestion } from "../party/stakes.ts";
import { useVisit } from "../party/visit.ts";
import { FaceButton } from "./face/button.tsx";
import { PlayNextSwitch, SharingSwitch } from "./own-switches.tsx";
import { RemoveButton } from "./remove-button.tsx";

/** What the host can do about a person, and the settings of someone who shares this screen. */
export function MemberDialog(props: { member: MemberView; onClose: () => void }): JSX.Element {
  const { party, me, host, localWith } = useVisit();
  const { hosting, questions } = text;
  const { member } = props;
  const { id: memberId, name, isPlaying, isMuted, isOnline } = member;
  const local = localWith(memberId);
  const realHost = memberId === party.hostId ? undefined : localWith(party.hostId);

  const button = (label: string, ask: () => Promise<unknown>, question?: Question): JSX.Element => (
    <ConfirmButton question={question} ask={() => onceGranted(ask(), props.onClose)}>
      {label}
    </ConfirmButton>
  );
  const dropOut = dropOutQuestion(party, memberId);
  const handOver = {
    title: questions.handOver.title(name),
    warning: questions.handOver[isOnline ? "online" : "offline"](name),
    yes: questions.handOver.yes,
  };
  const leaving = leavingQuestion(party, [member]);

  return (
    <Dialog title={name} onClose={props.onClose}>
      {local && local !== me && (
        <>
          <FaceButton local={local} />
          <PlayNextSwitch local={local} />
          <SharingSwitch local={local} />
        </>
      )}
      {realHost && (
        <Switch
          label={hosting.mute}
          value={isMuted}
          onChange={(on) => realHost.ask("mute", { memberId, on })}
        />
      )}
      {host &&
        drawingIn(member.face) &&
        button(hosting.resetFace, () => host.ask("reset-face", { memberId }))}
      {host &&
        (isPlaying || dropOut
          ? button(hosting.swapOut, () => host.ask("swap-out", { memberId }), dropOut)
          : button(hosting.swapIn, () => host.ask("swap-in", { memberId })))}
      {realHost &&
        button(hosting.handOver, () => realHost.ask("hand-over", { memberId }), handOver)}
      {local && local !== me
        ? button(
            hosting.remove,
            () => local.leave(),
            leaving && {
              ...leaving,
              title: questions.remove.title(name),
              yes: questions.remove.yes,
            },
          )
        : realHost && <RemoveButton member={member} host={realHost} />}
    </Dialog>
  );
}
