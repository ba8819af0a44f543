/** All of clubs that a first visit downloads. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefused } from "../../../shared/refusal.ts";
import { loadCode } from "../../net/scripts.ts";
import { Alert } from "../../parts/ask.tsx";
import { useLoaded } from "../../parts/hooks.ts";
import { text } from "../../text.ts";
import { useVisit } from "../party/visit.ts";

interface Props {
  part: keyof typeof import("./elsewhere.tsx");
  onClose?: () => void;
}

/** A part of another page, which does without it until it has come. Only a dialog is missed. */
export function ClubPart({ part, onClose }: Props): JSX.Element | null {
  const code = useLoaded(() => loadCode(() => import("./elsewhere.tsx")), []);
  if (!code) return null;
  if (isRefused(code)) return onClose ? <Alert refusal={code.refusal} /> : null;
  const Part = code[part];
  return <Part onClose={onClose} />;
}

export function ClubInLobby(): JSX.Element | null {
  const { party, localWith } = useVisit();
  const [isOpen, setOpen] = useState(false);
  if (isOpen && party.clubId) setOpen(false);
  if (party.clubId) return <ClubPart part="ClubCard" />;
  if (!localWith(party.hostId)) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {text.lobby.startClub}
      </button>
      {isOpen && <ClubPart part="FoundingDialog" onClose={() => setOpen(false)} />}
    </>
  );
}
