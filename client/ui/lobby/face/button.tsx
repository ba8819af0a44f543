import "./button.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefused } from "../../../../shared/refusal.ts";
import type { LocalMember } from "../../../net/local-member.ts";
import { loadCode } from "../../../net/scripts.ts";
import { Alert } from "../../../parts/ask.tsx";
import { Badge } from "../../../parts/badge.tsx";
import { useLoaded } from "../../../parts/hooks.ts";
import { text } from "../../../text.ts";

/** A member's own face, which opens the editor. `--face-size` sets how large it is. */
export function FaceButton({ local }: { local: LocalMember }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const code = useLoaded(
    () => (isOpen ? loadCode(() => import("./editor.tsx")) : undefined),
    [isOpen],
  );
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
      {isOpen &&
        code &&
        (isRefused(code) ? (
          <Alert refusal={code.refusal} />
        ) : (
          <code.FaceEditor local={local} member={member} onClose={() => setOpen(false)} />
        ))}
    </>
  );
}
