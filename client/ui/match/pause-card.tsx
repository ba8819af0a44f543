import type { ComponentChildren, JSX } from "preact";
import type { MatchView } from "../../../shared/match/schema.ts";
import { text } from "../../text.ts";
import { Countdown } from "../../kit/parts/countdown.tsx";
import { useSecondsSince } from "../../parts/hooks.ts";

/** A live room sends patches in a pause too. */
const STALLED_SECONDS = 2;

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

/** A socket is given up only much later, and until then a player would steer through a frozen game. */
export function UnlessStalled(props: {
  link: { heardAt: number };
  children: ComponentChildren;
}): JSX.Element {
  if (useSecondsSince(props.link.heardAt) < STALLED_SECONDS) return <>{props.children}</>;
  return (
    <div class="card pause-card" role="alert">
      <h2>{text.live.stalled}</h2>
    </div>
  );
}
