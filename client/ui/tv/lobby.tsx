import type { JSX } from "preact";
import { pickedTitle } from "../../catalog.ts";
import { Face } from "../../kit/parts/face.tsx";
import { shorten } from "../../kit/parts/measure.ts";
import { faceOf, peopleAtParty } from "../../party-faces.ts";
import { text } from "../../text.ts";
import { Bracket } from "../party/bracket.tsx";
import { GamePicture } from "../party/game-picture.tsx";
import { EndedBy } from "../party/host-deeds.tsx";
import { hostName } from "../party/visit.ts";
import { Clock } from "../table-top/clock.tsx";
import { NightWindow } from "./furniture.tsx";
import { Name } from "./name.tsx";
import { Panel, type TvProps } from "./panels.tsx";
import { LivingRoom } from "./living-room.tsx";
import { verdictOn } from "./verdict.ts";
import { TvVote } from "./vote.tsx";

/** Of the scoreboard. The best prophet takes the place of two. */
const SCORE_ROWS = 6;
/** In em. */
const NAME_WIDTH = { score: 5.4, prophet: 5, host: 8 };

/** The room is the same when an evening starts, so nobody has to walk in again. */
export function TvLobby({ party, link }: TvProps): JSX.Element {
  const isVoting = party.evening.status === "on";
  const Wall = isVoting ? TvVote : EverydayWall;
  return (
    <LivingRoom party={party} link={link} isWallTall={isVoting || party.bracket.length > 0}>
      <Wall party={party} link={link} />
    </LivingRoom>
  );
}

function EverydayWall({ party, link }: TvProps): JSX.Element {
  const { members, bracket, scoreboard, prophets } = party;
  const hasScores = scoreboard.length + prophets.length > 0;
  const hasBracket = bracket.length > 0;
  return (
    <>
      {hasBracket && (
        <Panel class="tv-bracket">
          <Bracket party={party} />
        </Panel>
      )}
      {members.length > 0 && <UpNext party={party} link={link} />}
      {!hasBracket && (hasScores ? <Scoreboard party={party} /> : <NightWindow />)}
    </>
  );
}

function UpNext({ party, link }: TvProps): JSX.Element {
  const { gameId, sitting } = party;
  const isUnderWay = sitting?.status === "playing";
  const host = shorten(hostName(party), NAME_WIDTH.host);
  return (
    <Panel class="tv-game">
      <div class="tv-picture">
        <GamePicture gameId={gameId} />
      </div>
      <h2>
        {!isUnderWay && <small>{text.tv.upNext}</small>} <bdi>{pickedTitle(party)}</bdi>
      </h2>
      {party.isDecided && <p class="winner">{verdictOn(party.winners)}</p>}
      <EndedBy sitting={sitting} />
      {isUnderWay && <Clock party={party} sitting={sitting} heardAt={link.heardAt} />}
      {!isUnderWay && !party.isDecided && party.hostId > 0 && (
        <p class="hint">{text.lobby.hostStarts(host)}</p>
      )}
    </Panel>
  );
}

function Scoreboard({ party }: Pick<TvProps, "party">): JSX.Element {
  const { scores, predictions } = text;
  const { scoreboard, prophets } = party;
  const [prophet] = prophets;
  return (
    <Panel class="tv-scores">
      {scoreboard.length > 0 && (
        <>
          <h2>{scores.heading}</h2>
          <ol aria-label={scores.heading}>
            {scoreboard.slice(0, SCORE_ROWS - (prophet ? 2 : 0)).map((score, row) => (
              <li key={row} data-place={score.place}>
                <Head {...score} />
                <Name name={score.name} width={NAME_WIDTH.score} />{" "}
                <b>{scores.points(score.points)}</b>
              </li>
            ))}
          </ol>
        </>
      )}
      {prophet && (
        <>
          <h2>{predictions.prophets}</h2>
          <ol aria-label={predictions.prophets}>
            <li>
              <Head {...prophet} />
              <Name name={prophet.name} width={NAME_WIDTH.prophet} />{" "}
              <b>{predictions.record(prophet.right, prophet.made)}</b>
            </li>
          </ol>
        </>
      )}
    </Panel>
  );
}

function Head(who: { name: string; badge: number }): JSX.Element {
  const isHere = peopleAtParty().some(
    ({ name, badge }) => name === who.name && badge === who.badge,
  );
  return <Face badge={who.badge} face={faceOf(who)} mood={isHere ? "ready" : "asleep"} />;
}
