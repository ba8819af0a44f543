import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameScreen } from "../../kit/contract.ts";
import type { Playback } from "../../kit/stage/playback.ts";
import { text } from "../../text.ts";
import { Feed } from "../../parts/feed.tsx";

/** A part of its own, so that its hundred lines are rendered only when there is a new one. */
export function GameLog(props: { screen: GameScreen; playback: Playback }): JSX.Element {
  const { screen, playback } = props;
  const { seats, view } = playback.shown.peek();
  const names = seats.map(({ name }) => name);
  // Preact passes over an element that it has been given before.
  const lines = useMemo(() => new WeakMap<object, JSX.Element | never[]>(), [screen, ...names]);
  return (
    <Feed label={text.match.log} blank={text.match.emptyLog}>
      {[
        ...(screen.briefing ? [<p key="briefing">{screen.briefing(view as never)}</p>] : []),
        ...playback.log.value.flatMap(({ number, event }) => {
          const known = lines.get(event);
          if (known) return known;
          const words = screen.tell(event, names);
          const line = words ? <p key={number}>{words}</p> : [];
          lines.set(event, line);
          return line;
        }),
      ]}
    </Feed>
  );
}
