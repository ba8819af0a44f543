import "./button.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LocalMember } from "../../../net/local-member.ts";
import { Badge } from "../../../parts/badge.tsx";
import { lazyPart } from "../../../parts/lazy.tsx";
import { text } from "../../../text.ts";

const FaceEditor = lazyPart("needed", async () => (await import("./editor.tsx")).FaceEditor);

/** A member's own face, which opens the editor. `--face-size` sets how large it is. */
export function FaceButton({ local }: { local: LocalMember }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const member = local.link.state.value?.members.find(({ id }) => id === local.memberId);
  if (!member) return null;
  return (
    <>
      <button
        type="button"
        class="face-button"
        aria-label={text.lobby.changeFace}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Badge badge={member.badge} face={member.face} />
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="m5 19 1-5L16 4l4 4-10 10zm9-12 3 3" />
        </svg>
      </button>
      {isOpen && <FaceEditor local={local} member={member} onClose={() => setOpen(false)} />}
    </>
  );
}
