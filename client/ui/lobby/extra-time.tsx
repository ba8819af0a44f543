import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TIME_FACTORS } from "../../../shared/party/turn-timers.ts";
import { text } from "../../text.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Choice } from "../../parts/settings.tsx";
import { useVisit } from "../party/visit.ts";

type Factor = (typeof TIME_FACTORS)[number];

/** For a game with phases. */
export function ExtraTime(): JSX.Element {
  const { party, host } = useVisit();
  const { extraTime, extraTimeHint, timeFactor } = text.modes;
  return (
    <Choice
      label={extraTime}
      hint={extraTimeHint}
      value={String(party.timeFactor)}
      choices={TIME_FACTORS.map((factor) => [String(factor), timeFactor(factor)])}
      onChange={
        host && ((value) => host.ask("set-time-factor", { factor: Number(value) as Factor }))
      }
    />
  );
}

/** The same, from a match's menu. */
export function ExtraTimeButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {text.modes.extraTime}
      </button>
      {isOpen && (
        <Dialog title={text.lobby.options} onClose={() => setOpen(false)}>
          <ExtraTime />
        </Dialog>
      )}
    </>
  );
}
