import type { JSX } from "preact";
import type { MemberView } from "../../../shared/party/schema.ts";
import { text } from "../../text.ts";
import { Alert, AskButton } from "../parts/ask.tsx";
import { Badge } from "../parts/badge.tsx";
import { Icon } from "../parts/icon.tsx";
import { Switch } from "../parts/settings.tsx";
import { useVisit } from "../party-context.ts";

export function People(): JSX.Element {
  const { party, me, host } = useVisit();
  const { lobby } = text;
  const players = party.members.filter(({ isPlaying }) => isPlaying);
  const audience = party.members.filter(({ isPlaying }) => !isPlaying);
  const seats = party.games.find(({ id }) => id === party.gameId)?.maxPlayers ?? 0;
  return (
    <section class="card">
      <header>
        <h2>{lobby.players}</h2>
        <span class="hint">{lobby.seatsTaken(players.length, seats)}</span>
        {host && <AskButton ask={() => host.ask("add-bot", {})}>{lobby.addBot}</AskButton>}
      </header>
      <Members label={lobby.players} members={players} blank={lobby.noPlayers} />
      <h2>{lobby.audience}</h2>
      <Members label={lobby.audience} members={audience} blank={lobby.noAudience} />
      <Alert refusal={me.you.value?.whyWatching} />
      <Switch
        label={lobby.playNext}
        value={me.you.value?.playsNext ?? false}
        onChange={(on) => me.ask("play-next", { on })}
      />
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

function Member({ member }: { member: MemberView }): JSX.Element {
  const { party, me, host } = useVisit();
  const { lobby } = text;
  const { id, name, badge, isBot, isOnline } = member;
  const you = me.memberId === id ? me.you.value : undefined;
  return (
    <li class={isOnline ? undefined : "away"}>
      <Badge badge={badge} />
      <span class="grow">
        <bdi>{name}</bdi> {id === party.hostId && <span class="tag warm">{lobby.host}</span>}{" "}
        {you && <span class="tag">{lobby.yourAge(you.age)}</span>}{" "}
        {isBot && <span class="tag">{lobby.bot}</span>}{" "}
        {!isOnline && <span class="tag">{lobby.offline}</span>}
      </span>
      {host && isBot && (
        <AskButton
          class="round"
          label={lobby.remove(name)}
          ask={() => host.ask("remove-bot", { memberId: id })}
        >
          <Icon name="close" />
        </AskButton>
      )}
    </li>
  );
}
