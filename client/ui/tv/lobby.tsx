import "./lobby.css";
import type { JSX } from "preact";
import { TEAMS } from "../../../shared/kit/teams.ts";
import type { MemberView } from "../../../shared/party/schema.ts";
import { pickedTitle, teamName } from "../../catalog.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";
import { Logo } from "../../parts/logo.tsx";
import { Bracket } from "../party/bracket.tsx";
import { GamePicture } from "../party/game-picture.tsx";
import { EndedBy } from "../party/host-deeds.tsx";
import { Prophets } from "../party/prophets.tsx";
import { Scores } from "../party/scores.tsx";
import { hostName, teamIn } from "../party/visit.ts";
import { Clock } from "../table-top/clock.tsx";
import { Invitation, Panel, type TvProps } from "./panels.tsx";

/** Nobody scrolls a TV, so of a long list it shows only so many. */
const SHOWN = { members: 30, snacks: 6, scores: 6, prophets: 3 };
/** So many fit beside the next game. */
const FEW_SNACKS = 3;

export function TvLobby({ party, link }: TvProps): JSX.Element {
  const hasBracket = party.bracket.length > 0;
  const hasScores = party.scoreboard.length + party.prophets.length > 0;
  const hasSnacks = party.snacks.length > 0;
  const isSlight = !hasScores && party.snacks.length <= FEW_SNACKS;
  return (
    <main class={["tv", hasBracket && "knock-out", isSlight && "slight"].filter(Boolean).join(" ")}>
      <header>
        <Logo />
        <h1 dir="auto">{party.theme}</h1>
      </header>
      <Invitation party={party} link={link} />
      <UpNext party={party} link={link} />
      {hasBracket && (
        <Panel class="tv-bracket">
          <Bracket party={party} />
        </Panel>
      )}
      <People party={party} />
      {(hasScores || hasSnacks) && (
        <div class="tv-aside">
          {hasScores && (
            <Panel class="tv-scores">
              <div class="scoreboard">
                <h2>{text.scores.heading}</h2>
                <Scores scoreboard={party.scoreboard.slice(0, SHOWN.scores)} />
                <Prophets prophets={party.prophets.slice(0, SHOWN.prophets)} />
              </div>
            </Panel>
          )}
          {hasSnacks && <Snacks party={party} />}
        </div>
      )}
    </main>
  );
}

function UpNext({ party, link }: TvProps): JSX.Element {
  const { gameId, sitting } = party;
  const isUnderWay = sitting?.status === "playing";
  return (
    <section class={isUnderWay ? "up-next under-way" : "up-next"}>
      <GamePicture gameId={gameId} />
      <Panel class="tv-game">
        {!isUnderWay && <p class="hint">{text.tv.upNext}</p>}
        <h2 dir="auto">{pickedTitle(party)}</h2>
        {party.isDecided && <p class="winner">{text.lobby.winners(party.winners)}</p>}
        <EndedBy sitting={sitting} />
        {isUnderWay ? (
          <Clock party={party} sitting={sitting} heardAt={link.heardAt} />
        ) : (
          party.hostId > 0 && <p class="hint">{text.lobby.hostStarts(hostName(party))}</p>
        )}
      </Panel>
    </section>
  );
}

/** The players come first, when there are too many people to show. */
function People({ party }: Pick<TvProps, "party">): JSX.Element {
  const { members } = party;
  const { lobby } = text;
  const players = members.filter(({ isPlaying }) => isPlaying);
  const audience = members.filter(({ isPlaying }) => !isPlaying);
  return (
    <Panel class="tv-people">
      {members.length === 0 && <h2>{text.tv.firstIsHost}</h2>}
      {party.lineUp.length > 0 ? (
        <div class="teams" role="group" aria-label={lobby.players}>
          {TEAMS.map((team) => (
            <Crowd
              key={team}
              label={teamName(party, team)}
              members={players.filter((player) => teamIn(party, player) === team)}
              room={SHOWN.members}
            />
          ))}
        </div>
      ) : (
        <Crowd label={lobby.players} members={players} room={SHOWN.members} />
      )}
      <Crowd
        label={lobby.audience}
        members={audience}
        room={Math.max(0, SHOWN.members - players.length)}
      />
    </Panel>
  );
}

function Crowd(props: { label: string; members: MemberView[]; room: number }): JSX.Element {
  const { label, members, room } = props;
  return (
    <div class="crowd" hidden={members.length === 0}>
      <h2>{label}</h2>
      <ul aria-label={label}>
        {members.slice(0, room).map(({ id, name, badge, isOnline }) => (
          <li key={id} class={isOnline ? undefined : "away"}>
            <Badge badge={badge} /> <bdi>{name}</bdi>
          </li>
        ))}
        {members.length > room && <li class="more">+{members.length - room}</li>}
      </ul>
    </div>
  );
}

function Snacks({ party }: Pick<TvProps, "party">): JSX.Element {
  const { lobby, format } = text;
  const earlier = party.snacks.length - SHOWN.snacks;
  return (
    <Panel class="tv-snacks">
      <header class="row">
        <h2 class="grow">{lobby.snacks}</h2>
        <p class="total">{format.money(party.snackPennies, party.currency)}</p>
      </header>
      <ul aria-label={lobby.snacks}>
        {party.snacks.slice(-SHOWN.snacks).map(({ id, description, provider }) => (
          <li key={id}>
            <bdi>{description}</bdi> <span class="hint">{lobby.providedBy(provider)}</span>
          </li>
        ))}
        {earlier > 0 && <li class="more">+{earlier}</li>}
      </ul>
    </Panel>
  );
}
