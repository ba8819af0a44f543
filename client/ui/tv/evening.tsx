import "./evening.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CUES, playSound } from "../../kit/stage/sound.ts";
import { Logo } from "../../parts/logo.tsx";
import { Champions, Standings } from "../evening/standings.tsx";
import { Choice, Outlook, VoteStatus } from "../evening/vote.tsx";
import { headingOf, words } from "../evening/words.ts";
import { Highlights } from "../recap/highlights.tsx";
import { Invitation, Panel, type TvProps } from "./panels.tsx";

/** The others see their places on their phones. */
const MOST_ROWS = 10;

/** Between an evening's games: the standings and the vote, and at its end the champion. */
export function TvEvening({ party, link }: TvProps): JSX.Element {
  const { evening } = party;
  const isOver = evening.status === "over";
  useEffect(() => {
    if (isOver) playSound(CUES.win);
  }, [isOver]);
  return (
    <main class="tv evening">
      <header>
        <Logo />
        <h1 dir="auto">{party.theme}</h1>
      </header>
      <Panel class="tv-standings">
        <Standings evening={evening} most={MOST_ROWS} />
      </Panel>
      <Panel class="tv-vote">
        <div>
          <h2>{headingOf(party)}</h2>
          <Outlook party={party} />
        </div>
        {isOver ? (
          <Champions evening={evening} />
        ) : (
          <>
            <ul class="choices">
              {evening.choices.map((gameId, at) => (
                <li key={gameId}>
                  <Choice party={party} at={at} />
                </li>
              ))}
            </ul>
            <VoteStatus
              party={party}
              heardAt={link.heardAt}
              call={evening.votes.length === 0 ? words.onPhones : undefined}
            />
          </>
        )}
      </Panel>
      {isOver ? (
        <Highlights party={party} token={link.token} />
      ) : (
        <Invitation party={party} link={link} />
      )}
    </main>
  );
}
