import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../../text.ts";
import { useVisit } from "../../party/visit.ts";
import { OnDemand } from "./on-demand.tsx";

export function DateButton(): JSX.Element | null {
  const { party, localWith } = useVisit();
  const [isOpen, setOpen] = useState(false);
  const host = localWith(party.hostId);
  if (!host) return null;
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {party.startsAt ? text.lobby.changeDate : text.lobby.setDate}
      </button>
      {isOpen && (
        <OnDemand>
          {({ DateDialog }) => <DateDialog host={host} onClose={() => setOpen(false)} />}
        </OnDemand>
      )}
    </>
  );
}
