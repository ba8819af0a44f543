import type { JSX } from "preact";
import { goTo, ROOT } from "../../address.ts";
import { text } from "../../text.ts";
import { LazyMatch } from "../game-pages.ts";

/** A match for anybody who has its link. It leads on where the server says, or ends as a replay. */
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
      locals={[]}
      surroundings={{ afterwards, role: "replay" }}
      onNext={(next) => goTo(`watch/${next}`, { replace: true })}
    />
  );
}
