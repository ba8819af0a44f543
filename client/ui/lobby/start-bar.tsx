import "./start-bar.css";
import type { JSX } from "preact";
import { pickedTitle, pickedView, titleOf } from "../../catalog.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { isKnockOutOn } from "../party/bracket.tsx";
import { GamePicture } from "../party/game-picture.tsx";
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
      <div class="start-bar">
        <p>{lobby.underWay(titleOf(sitting.gameId, sitting.title, sitting.mode))}</p>
        <button type="button" class="main" onClick={onGoToMatch}>
          {lobby.goToMatch}
        </button>
      </div>
    );
  }
  if (party.evening.status === "on") return null;
  const leavesOut = isKnockOutOn(party) ? 0 : (pickedView(party)?.leavesOut ?? 0);
  return (
    <div class="start-bar">
      {/* The last game's winner would seem to dispute the champion. */}
      {party.isDecided && party.evening.status !== "over" && (
        <p class="winner">{lobby.winners(party.winners)}</p>
      )}
      {!host && <EndedBy sitting={sitting} />}
      <ModeOffer />
      <div class="up-next">
        <GamePicture gameId={party.gameId} />
        <p>
          <small>
            {lobby.upNext}
            {leavesOut > 0 && <span class="leaves-out"> · {lobby.leavesOut(leavesOut)}</span>}
          </small>{" "}
          <b>
            <bdi>{pickedTitle(party)}</bdi>
          </b>{" "}
          {!host && <small>{lobby.hostStarts(hostName(party))}</small>}
        </p>
      </div>
      {host && (
        <AskButton
          key={`${party.gameId} ${party.members.length}`}
          class="main"
          ask={() => host.ask("start", {})}
        >
          {lobby.start}
        </AskButton>
      )}
    </div>
  );
}
