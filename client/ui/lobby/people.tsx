import type { JSX } from "preact";
import type { MemberView } from "../../../shared/party/schema.ts";
import { pickedView } from "../../catalog.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { teamIn, useVisit } from "../party/visit.ts";
import { AddLocalPlayer } from "./add-local-player.tsx";
import { FaceButton } from "./face/button.tsx";
import { Member } from "./member.tsx";
import { PlayNextSwitch } from "./own-switches.tsx";

export function People(): JSX.Element {
  const { party, me, host, guestWith } = useVisit();
  const { lobby } = text;
  const players = party.members
    .filter(({ isPlaying }) => isPlaying)
    .toSorted((one, other) => (teamIn(party, one) ?? 0) - (teamIn(party, other) ?? 0));
  const audience = party.members.filter(({ isPlaying }) => !isPlaying);
  const game = pickedView(party);
  const formerHost = guestWith(party.formerHostId);
  return (
    <section class="card">
      <header>
        <h2>{lobby.players}</h2>
        {game && <span class="hint">{lobby.seatsTaken(players.length, game.maxPlayers)}</span>}
        {host && game?.hasBots && (
          <AskButton isRepeated ask={() => host.ask("add-bot", {})}>
            {lobby.addBot}
          </AskButton>
        )}
      </header>
      <Members label={lobby.players} members={players} blank={lobby.noPlayers} />
      {host && party.lineUp.length > 1 && (
        <AskButton ask={() => host.ask("shuffle-teams", {})}>{text.modes.shuffle}</AskButton>
      )}
      <h2>{lobby.audience}</h2>
      <Members label={lobby.audience} members={audience} blank={lobby.noAudience} />
      {formerHost && (
        <AskButton ask={() => formerHost.ask("take-back-host", {})}>
          {text.hosting.takeBack}
        </AskButton>
      )}
      <FaceButton guest={me} />
      <PlayNextSwitch guest={me} />
      <AddLocalPlayer />
    </section>
  );
}

function Members(props: { label: string; members: MemberView[]; blank: string }): JSX.Element {
  return (
    <div>
      <ul class="lines" aria-label={props.label}>
        {props.members.map((member) => (
          <Member key={member.id} member={member} />
        ))}
      </ul>
      {props.members.length === 0 && <p class="hint">{props.blank}</p>}
    </div>
  );
}
