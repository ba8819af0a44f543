import type { JSX } from "preact";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { MatchConnection } from "../../net/match-connection.ts";
import { useSecondsSince } from "../../parts/hooks.ts";
import { text } from "../../text.ts";

const HURRY_SECONDS = 5;

export function Timer({ seconds }: { seconds: number }): JSX.Element {
  return (
    <span class={seconds <= HURRY_SECONDS ? "tag warm" : "tag"} role="timer">
      {text.match.secondsLeft(seconds)}
    </span>
  );
}

/** The one clock of the phase on screen. It goes by the latest patch, which knows the time best. */
export function PhaseClock(props: {
  connection: MatchConnection;
  shown: MatchView;
}): JSX.Element | null {
  const { link } = props.connection;
  const clock = link.state.value?.clock;
  const elapsed = useSecondsSince(link.heardAt);
  if (!clock?.secondsLeft || clock.phase !== props.shown.clock?.phase) return null;
  return <Timer seconds={Math.max(0, Math.min(clock.seconds, clock.secondsLeft - elapsed))} />;
}
