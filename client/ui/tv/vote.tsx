import type { JSX } from "preact";
import { Standings } from "../evening/standings.tsx";
import { Choice, Outlook, VoteStatus } from "../evening/vote.tsx";
import { headingOf, words } from "../evening/words.ts";
import { Name } from "./name.tsx";
import { Panel, type TvProps } from "./panels.tsx";

/** The others see their places on their phones. */
const MOST_ROWS = 7;
/** In em. */
const NAME_WIDTH = 5;

/** On the wall between an evening's games: the vote, and the standings once there are some. */
export function TvVote({ party, link }: TvProps): JSX.Element {
  const { evening } = party;
  return (
    <>
      <Panel class="tv-ballot">
        <header>
          <h2>{headingOf(party)}</h2>
          <Outlook party={party} />
        </header>
        <ul class="choices">
          {evening.choices.map((gameId, at) => (
            <li key={gameId}>
              <Choice party={party} at={at} />
            </li>
          ))}
        </ul>
        <VoteStatus party={party} heardAt={link.heardAt} call={words.onPhones} />
      </Panel>
      {evening.played > 0 && (
        <Panel class="tv-scores">
          <h2>{words.standings}</h2>
          <Standings
            evening={evening}
            most={MOST_ROWS}
            tag={(name) => <Name name={name} width={NAME_WIDTH} />}
          />
        </Panel>
      )}
    </>
  );
}
