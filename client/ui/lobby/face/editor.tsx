import type { JSX } from "preact";
import { lookNumbered, makeFace } from "../../../../shared/faces.ts";
import type { MemberView } from "../../../../shared/party/schema.ts";
import type { Guest } from "../../../net/guest.ts";
import { AskButton } from "../../../parts/ask.tsx";
import { Dialog } from "../../../parts/dialog.tsx";
import { text } from "../../../text.ts";

interface Props {
  guest: Guest;
  member: MemberView;
  onClose: () => void;
}

export function FaceEditor({ guest, onClose }: Props): JSX.Element {
  const another = (): string => makeFace(lookNumbered(Math.floor(Math.random() * 2 ** 24)));
  return (
    <Dialog title={text.lobby.changeFace} onClose={onClose}>
      <AskButton ask={() => guest.ask("set-face", { face: another() })}>
        {text.lobby.changeFace}
      </AskButton>
    </Dialog>
  );
}
