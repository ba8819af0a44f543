import type { JSX } from "preact";
import { pickedId, pickedTitle, titleOf } from "../../catalog.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { EndedBy } from "../party/host-deeds.tsx";
import { hostName, useVisit } from "../party/visit.ts";
import { ModeOffer } from "./modes.tsx";

/** What happens next. It stays in reach of a thumb, wherever the lobby is scrolled to. */
export function StartBar({ onGoToMatch }: { onGoToMatch: () => void }): JSX.Element | null {
  const { party, host } = useVisit();
  const { lobby } = text;
  const { sitting } = party;

  if (sitting?.status === "playing") {
    return (
      <footer class="start-bar">
        <p>{lobby.underWay(titleOf(sitting.gameId, sitting.title, sitting.mode))}</p>
        <button type="button" class="main" onClick={onGoToMatch}>
          {lobby.goToMatch}
        </button>
      </footer>
    );
  }
  if (party.evening.status === "on") return null;
  return (
    <footer class="start-bar">
      {party.isDecided && <p class="winner">{lobby.winners(party.winners)}</p>}
      {!host && <EndedBy sitting={sitting} />}
      {pickedId(party) !== party.gameId && <p class="in-mode">{pickedTitle(party)}</p>}
      <ModeOffer />
      {host ? (
        <AskButton
          key={`${party.gameId} ${party.members.length}`}
          class="main"
          ask={() => host.ask("start", {})}
        >
          {lobby.start}
        </AskButton>
      ) : (
        <p class="hint">{lobby.hostStarts(hostName(party))}</p>
      )}
    </footer>
  );
}
