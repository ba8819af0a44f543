import type { JSX } from "preact";
import { text } from "../text.ts";
import { Chat } from "./lobby/chat.tsx";
import { LeaveButton } from "./lobby/leave-button.tsx";
import { LazyMatch } from "./match/loading.tsx";
import { AskButton } from "./parts/ask.tsx";
import { hostName, useVisit } from "./party-context.ts";

/** A match as the party's members see it: with their chat, and the host's buttons. */
export function PartyMatch(props: { matchId: string; onBack: () => void }): JSX.Element {
  const { party, me, host } = useVisit();
  const { matchId, onBack } = props;

  const backButton = (
    <button type="button" onClick={onBack}>
      {text.match.backToParty}
    </button>
  );
  const menu = (
    <>
      {host && (
        <>
          <AskButton ask={() => host.ask("reset-match", { matchId })}>{text.match.reset}</AskButton>
          <AskButton ask={() => host.ask("end-match", { matchId })}>{text.match.end}</AskButton>
        </>
      )}
      {backButton}
      <LeaveButton />
    </>
  );
  const afterwards = (
    <>
      {host ? (
        <AskButton class="main" ask={() => host.ask("start", {})}>
          {text.match.playAgain}
        </AskButton>
      ) : (
        <p class="hint">{text.match.hostPlaysAgain(hostName(party))}</p>
      )}
      {backButton}
    </>
  );
  return (
    <LazyMatch
      matchId={matchId}
      guests={[me]}
      company={{ menu, afterwards, chat: <Chat />, chatCount: party.chatCount }}
    />
  );
}
