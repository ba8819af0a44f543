import "./lobby.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useArrival } from "../../parts/focus.ts";
import { lazyPart } from "../../parts/lazy.tsx";
import { Logo } from "../../parts/logo.tsx";
import { ClubInLobby, ClubPart } from "../club/club-part.tsx";
import { Chat } from "../party/chat.tsx";
import { LeaveButton } from "../party/leave-button.tsx";
import { useVisit } from "../party/visit.ts";
import { EveningOffer } from "./evening.tsx";
import { FaceButton } from "./face/button.tsx";
import { Games } from "./games.tsx";
import { Invite } from "./invite.tsx";
import { KnockOut } from "./knock-out.tsx";
import { People } from "./people.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { SetUp } from "./set-up.tsx";
import { OnDemand } from "./snacks/on-demand.tsx";
import { Snacks } from "./snacks/table.tsx";
import { StartBar } from "./start-bar.tsx";
import { Panel, TabBar, useTabs } from "./tabs.tsx";

/** With this many people, who is here matters more than how to get in. */
const FULL_ROOM = 5;
/** A theme with more letters would take over two lines of a phone, so it is set smaller. */
const SHORT_THEME = 24;

const EveningCard = lazyPart(
  "needed",
  async () => (await import("../evening/card.tsx")).EveningCard,
);

export function Lobby({ onGoToMatch }: { onGoToMatch: () => void }): JSX.Element {
  const { party, me } = useVisit();
  const heading = useArrival();
  const tabs = useTabs();
  const { status } = party.evening;
  // Bots do not count, or "Add bot" would move from under the thumb.
  const isTight = !!tabs.current && party.members.filter(({ isBot }) => !isBot).length >= FULL_ROOM;
  // An evening draws the page to itself, unless somebody is typing.
  useEffect(() => {
    const isTyping = document.activeElement?.matches("input[type=text]");
    if (status !== "off" && status !== "paused" && !isTyping) tabs.open("party");
  }, [status]);
  // The key keeps an open dialog as the card changes place.
  const people = <People key="people" />;
  return (
    <main class="lobby" data-tab={tabs.current} data-tight={isTight}>
      <header data-long={party.theme.length > SHORT_THEME}>
        <Logo />
        <h1 dir="auto" tabIndex={-1} ref={heading}>
          {party.theme}
        </h1>
        <LeaveButton />
        <FaceButton local={me} />
      </header>
      <div class="column">
        <Panel tabs={tabs} tab="party">
          {status !== "off" && <EveningCard />}
          {isTight && people}
          <Invite isBrief={isTight} />
          {party.startsAt > 0 && <OnDemand>{({ Plan }) => <Plan />}</OnDemand>}
          {!isTight && people}
          <SetUp />
        </Panel>
      </div>
      <div class="column">
        <Panel tabs={tabs} tab="games">
          <EveningOffer />
          <Games />
          {status !== "on" && <KnockOut />}
        </Panel>
      </div>
      <div class="column">
        <Panel tabs={tabs} tab="scores">
          <Scoreboard />
          <ClubInLobby />
        </Panel>
        <Panel tabs={tabs} tab="snacks">
          <Snacks />
          {party.clubId && <ClubPart part="EarlierDebts" />}
        </Panel>
        <Panel tabs={tabs} tab="chat">
          <Chat />
        </Panel>
      </div>
      <footer>
        <StartBar onGoToMatch={onGoToMatch} />
        <TabBar {...tabs} />
      </footer>
    </main>
  );
}
