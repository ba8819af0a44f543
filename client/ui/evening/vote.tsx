import "./vote.css";
import type { JSX } from "preact";
import { itemAt } from "../../../shared/lists.ts";
import type { MemberView, PartyView } from "../../../shared/party/schema.ts";
import { titleOf } from "../../catalog.ts";
import { Alert } from "../../parts/ask.tsx";
import { Badge } from "../../parts/badge.tsx";
import { useSecondsSince } from "../../parts/hooks.ts";
import { text } from "../../text.ts";
import { GamePicture } from "../party/game-picture.tsx";
import { words } from "./words.ts";

/** More are only counted. */
const MOST_BADGES = 8;

/** One of the games to vote on, with those who have. */
export function Choice({ party, at }: { party: PartyView; at: number }): JSX.Element {
  const { choices, modes, minutes, votes } = party.evening;
  const gameId = itemAt(choices, at);
  const voters = votes
    .filter((vote) => vote.gameId === gameId)
    .flatMap(({ memberId }) => party.members.find(({ id }) => id === memberId) ?? []);
  return (
    <>
      <GamePicture gameId={gameId} />
      <span>
        <b>{titleOf(gameId, "", modes[at])}</b>{" "}
        <small>{text.lobby.minutes(itemAt(minutes, at))}</small>{" "}
        <span class="voters">
          {voters.slice(0, MOST_BADGES).map(({ id, badge, face }) => (
            <Badge key={id} badge={badge} face={face} />
          ))}{" "}
          {voters.length > 0 && words.votes(voters.length)}
        </span>
      </span>
    </>
  );
}

export function yetToVote({ members, evening }: PartyView): MemberView[] {
  return members.filter(
    ({ id, isBot, isOnline }) =>
      !isBot && isOnline && !evening.votes.some(({ memberId }) => memberId === id),
  );
}

interface StatusProps {
  party: PartyView;
  /** When the vote's seconds were true. */
  heardAt: number;
  /** In place of who is waited for. */
  call?: string;
}

export function VoteStatus({ party, heardAt, call }: StatusProps): JSX.Element {
  const { choices, voteSeconds } = party.evening;
  const since = useSecondsSince(heardAt);
  const names = yetToVote(party).map(({ name }) => name);
  if (choices.length === 0) return <Alert refusal={{ code: "no-game-suits" }} />;
  return (
    <p class="vote-status">
      <span role="status">{call ?? (names.length > 0 && words.waitingFor(names))}</span>{" "}
      {voteSeconds > 0 && <b role="timer">{words.startsIn(Math.max(0, voteSeconds - since))}</b>}
    </p>
  );
}

/** What the heading leaves out. */
export function Outlook({ party: { evening } }: { party: PartyView }): JSX.Element | null {
  const { status, isFinale, minutesLeft } = evening;
  if (status === "over") return null;
  if (status === "paused") return <p class="hint">{words.pausedHint}</p>;
  if (isFinale) return <p class="winner">{words.double}</p>;
  return <p class="hint">{words.left(minutesLeft)}</p>;
}
