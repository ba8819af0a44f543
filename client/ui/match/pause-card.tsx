import type { JSX } from "preact";
import type { MatchView } from "../../../shared/match/schema.ts";
import { text } from "../../text.ts";
import { Countdown } from "../../kit/parts/countdown.tsx";

/** Why a live game stands still, or how soon it goes on. */
export function PauseCard({ match }: { match: MatchView }): JSX.Element {
  if (!match.isPaused) return <Countdown caption={text.live.getReady} count={match.resumeIn} />;
  const awaited = match.seats.filter(({ presence }) => presence === "offline" && !match.pausedBy);
  const seconds = Math.max(0, ...awaited.map(({ secondsLeft }) => secondsLeft));
  return (
    <div class="card pause-card">
      <h2 aria-live="polite">
        {awaited.length > 0
          ? text.match.waitingFor(awaited.map(({ name }) => name))
          : text.match.paused[match.pausedBy || "absence"]}
      </h2>
      {seconds > 0 && <p class="hint">{text.live.botTakesOver(seconds)}</p>}
    </div>
  );
}
