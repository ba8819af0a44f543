import "./clock.css";
import type { JSX } from "preact";
import type { PartyView, SittingView } from "../../../shared/party/schema.ts";
import { text } from "../../text.ts";
import { useSecondsSince } from "../../parts/hooks.ts";

interface Props {
  party: PartyView;
  sitting: SittingView;
  /** When the sitting's seconds were true. */
  heardAt: number;
}

export function Clock({ party, sitting, heardAt }: Props): JSX.Element {
  const since = useSecondsSince(heardAt);
  const minutes = party.games.find(({ id }) => id === sitting.gameId)?.minutes ?? 0;
  return (
    <>
      <p class="clock" role="timer" aria-label={text.tableTop.clock}>
        {text.format.clock(sitting.seconds + (sitting.isPaused ? 0 : since))}
      </p>
      <p class="hint">
        {sitting.isPaused ? text.match.paused.host : text.tableTop.usually(minutes)}
      </p>
    </>
  );
}
