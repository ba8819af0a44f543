import type { JSX } from "preact";
import { goTo, ROOT } from "../../address.ts";
import { text } from "../../text.ts";
import { LazyMatch } from "../game-pages.ts";

/** A match for anybody who has its link. It follows a reset, and ends as a replay. */
export function WatchPage({ matchId }: { matchId: string }): JSX.Element {
  const afterwards = (
    <a class="button" href={ROOT}>
      {text.match.hostYourOwn}
    </a>
  );
  return (
    <LazyMatch
      key={matchId}
      matchId={matchId}
      guests={[]}
      company={{ afterwards, role: "replay" }}
      onReset={(next) => goTo(`watch/${next}`, { replace: true })}
    />
  );
}
