import "./people.css";
import type { JSX } from "preact";
import type { MemberView } from "../../../shared/party/schema.ts";
import { pickedView } from "../../catalog.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { areSeatsOpen, teamIn, useVisit } from "../party/visit.ts";
import { Member } from "./member.tsx";
import { PlayNextSwitch } from "./own-switches.tsx";

export function People(): JSX.Element {
  const { party, me, host, localWith } = useVisit();
  const { lobby } = text;
  const isOpen = areSeatsOpen(party);
  const players = party.members
    .filter(({ isPlaying }) => isPlaying || isOpen)
    .toSorted((one, other) => (teamIn(party, one) ?? 0) - (teamIn(party, other) ?? 0));
  const audience = party.members.filter((member) => !players.includes(member));
  const game = pickedView(party);
  const formerHost = localWith(party.formerHostId);
  return (
    <section class="card people">
      <header>
        <h2>{lobby.players}</h2>
        {game && !isOpen && (
          <span class="hint">{lobby.seatsTaken(players.length, game.maxPlayers)}</span>
        )}
        {host && game?.hasBots && (
          <AskButton isRepeated ask={() => host.ask("add-bot", {})}>
            {lobby.addBot}
          </AskButton>
        )}
      </header>
      <Members label={lobby.players} members={players} />
      {players.length === 0 && <p class="hint">{lobby.noPlayers}</p>}
      {host && party.lineUp.length > 1 && (
        <AskButton ask={() => host.ask("shuffle-teams", {})}>{text.modes.shuffle}</AskButton>
      )}
      {audience.length > 0 && <h2 class="hint">{lobby.audience}</h2>}
      <Members label={lobby.audience} members={audience} />
      {formerHost && (
        <AskButton ask={() => formerHost.ask("take-back-host", {})}>
          {text.hosting.takeBack}
        </AskButton>
      )}
      <PlayNextSwitch local={me} />
    </section>
  );
}

function Members(props: { label: string; members: MemberView[] }): JSX.Element {
  return (
    <ul class="chips" aria-label={props.label}>
      {props.members.map((member) => (
        <Member key={member.id} member={member} />
      ))}
    </ul>
  );
}
