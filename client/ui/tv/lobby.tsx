import type { JSX } from "preact";
import type { PartyView } from "../../../shared/party/schema.ts";
import { titleOf } from "../../../shared/text/tell/party.ts";
import { ROOT } from "../../address.ts";
import type { Link } from "../../net/link.ts";
import { text } from "../../text.ts";
import { Badge } from "../parts/badge.tsx";
import { Logo } from "../parts/logo.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import { Bracket } from "../party/bracket.tsx";
import { GamePicture } from "../party/game-picture.tsx";
import { Scores } from "../party/scores.tsx";
import { hostName } from "../party/visit.ts";
import { Clock } from "../table-top/clock.tsx";

/** Nobody scrolls a TV, so of a long list it shows only so many. */
const SHOWN = { members: 18, snacks: 6, scores: 6 };

interface Props {
  party: PartyView;
  link: Link<PartyView>;
}

export function TvLobby({ party, link }: Props): JSX.Element {
  const { lobby, format } = text;
  return (
    <main class="tv">
      <header>
        <Logo />
        <h1 dir="auto">{party.theme}</h1>
      </header>
      <Invitation party={party} link={link} />
      <div class="stack">
        <UpNext party={party} link={link} />
        <section class="card grow">
          <Members label={lobby.players} party={party} isPlaying />
          <Members label={lobby.audience} party={party} isPlaying={false} />
          <Bracket party={party} />
        </section>
      </div>
      <div class="stack">
        <section class="card scoreboard">
          <h2>{text.scores.heading}</h2>
          <Scores scoreboard={party.scoreboard.slice(0, SHOWN.scores)} />
        </section>
        <section class="card grow">
          <header>
            <h2>{lobby.snacks}</h2>
            <p class="total">{format.money(party.snackPennies, party.currency)}</p>
          </header>
          <ul aria-label={lobby.snacks}>
            {party.snacks.slice(-SHOWN.snacks).map(({ id, description, provider }) => (
              <li key={id}>
                <bdi>{description}</bdi> <span class="hint">{lobby.providedBy(provider)}</span>
              </li>
            ))}
          </ul>
          {party.snacks.length === 0 && <p class="hint">{lobby.noSnacks}</p>}
        </section>
      </div>
    </main>
  );
}

function Invitation({ party, link }: Props): JSX.Element {
  const { tv } = text;
  const url = link.address.value?.url ?? ROOT;
  const closed = party.isCodeHidden ? tv.codeHidden : party.isLocked && text.hosting.locked;
  return (
    <section class="card tv-invitation">
      {closed ? (
        <h2>{closed}</h2>
      ) : (
        <>
          <QrCode url={`${url}p/${party.code}`} />
          <p class="hint">
            {tv.joinAt} <b>{url.replace(/^https?:\/\/|\/$/g, "")}</b> {tv.withCode}
          </p>
          <p class="code" translate={false}>
            {party.code}
          </p>
        </>
      )}
    </section>
  );
}

function UpNext({ party, link }: Props): JSX.Element {
  const { gameId, sitting } = party;
  const isUnderWay = sitting?.status === "playing";
  return (
    <section class="card up-next">
      <GamePicture gameId={gameId} />
      <div>
        {!isUnderWay && <p class="hint">{text.tv.upNext}</p>}
        <h2 dir="auto">
          {titleOf(text, gameId, party.games.find(({ id }) => id === gameId)?.title)}
        </h2>
        {party.isDecided && <p class="winner">{text.lobby.winners(party.winners)}</p>}
        {isUnderWay ? (
          <Clock party={party} sitting={sitting} heardAt={link.heardAt} />
        ) : (
          <p class="hint">
            {party.hostId ? text.lobby.hostStarts(hostName(party)) : text.tv.firstIsHost}
          </p>
        )}
      </div>
    </section>
  );
}

function Members(props: {
  label: string;
  party: PartyView;
  isPlaying: boolean;
}): JSX.Element | null {
  const members = props.party.members.filter(({ isPlaying }) => isPlaying === props.isPlaying);
  if (members.length === 0 && !props.isPlaying) return null;
  return (
    <>
      <h2>{props.label}</h2>
      <ul class="row crowd" aria-label={props.label}>
        {members.slice(0, SHOWN.members).map(({ id, name, badge, isOnline }) => (
          <li key={id} class={isOnline ? undefined : "away"}>
            <Badge badge={badge} /> <bdi>{name}</bdi>
          </li>
        ))}
        {members.length > SHOWN.members && <li>+{members.length - SHOWN.members}</li>}
      </ul>
    </>
  );
}
