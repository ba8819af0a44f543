import "./lobby.css";
import type { JSX } from "preact";
import { useArrival } from "../../parts/focus.ts";
import { LanguageSwitch } from "../../parts/language-switch.tsx";
import { Logo } from "../../parts/logo.tsx";
import { Chat } from "../party/chat.tsx";
import { LeaveButton } from "../party/leave-button.tsx";
import { useVisit } from "../party/visit.ts";
import { EveningOffer, EveningSoFar } from "./evening.tsx";
import { Games } from "./games.tsx";
import { Invite } from "./invite.tsx";
import { KnockOut } from "./knock-out.tsx";
import { People } from "./people.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { Snacks } from "./snacks.tsx";
import { StartBar } from "./start-bar.tsx";

export function Lobby({ onGoToMatch }: { onGoToMatch: () => void }): JSX.Element {
  const { party } = useVisit();
  const heading = useArrival();
  const { status } = party.evening;
  return (
    <main class="lobby">
      <header>
        <Logo />
        <h1 dir="auto" tabIndex={-1} ref={heading}>
          {party.theme}
        </h1>
        <LeaveButton />
      </header>
      <div class="stack">
        {status !== "off" && <EveningSoFar />}
        <Invite />
        <People />
      </div>
      <div class="stack">
        {status !== "on" && (
          <>
            <Games />
            <EveningOffer />
            <KnockOut />
          </>
        )}
        <Scoreboard />
      </div>
      <div class="stack">
        <Snacks />
        <Chat />
        <div class="page-foot">
          <LanguageSwitch />
        </div>
      </div>
      <StartBar onGoToMatch={onGoToMatch} />
    </main>
  );
}
