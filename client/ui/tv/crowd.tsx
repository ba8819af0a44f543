import "./crowd.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { TEAMS, type Team } from "../../../shared/kit/teams.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { MemberView, PartyView } from "../../../shared/party/schema.ts";
import { teamName } from "../../catalog.ts";
import { Face, type Mood } from "../../kit/parts/face.tsx";
import { widthOf } from "../../kit/parts/measure.ts";
import { prefersCalm } from "../../kit/stage/motion.ts";
import { every } from "../../stoppable.ts";
import { text } from "../../text.ts";
import { teamIn } from "../party/visit.ts";
import { Name } from "./name.tsx";
import { seat, type Floor, type Spot } from "./seating.ts";

const PER_ROW = 10;
/** In em: beside a name on its tag, and under the people for a group's label. */
const TAG_MARGINS = 0.8;
const LABEL_HEIGHT = 1.3;
/** One person at a time, and seldom, so that the TV's processor rests in between. */
const FIDGET_MS = 6000;
const FIDGETS = ["thinking", "yes", "caught"] as const;

interface Group {
  kind: "players" | "audience" | `team-${Team}`;
  label: string;
  shown: MemberView[];
  /** How many are only counted. */
  more: number;
}

/** Everybody who is here: players on the sofa and the floor before it, and the audience beside them. */
export function Crowd({ party, floor }: { party: PartyView; floor: Floor }): JSX.Element {
  const groups = groupsOf(party, floor.mostRows * PER_ROW);
  const people = groups.flatMap(({ shown }) => shown);
  const labels = groups.some(({ kind }) => kind !== "players") ? LABEL_HEIGHT : 0;
  const seating = seat(
    groups.map(({ shown, more }) =>
      [...shown.map(({ name }) => name), ...(more > 0 ? [`+${more}`] : [])].map(
        (words) => widthOf(words) + TAG_MARGINS,
      ),
    ),
    { ...floor, bottom: floor.bottom + labels, height: floor.height - labels },
  );
  const fidget = useFidget();
  // A stride that is prime, and more than the room holds, comes to everybody in turn.
  const fidgeter = people[(fidget * 37) % people.length];
  // Those who were here before the room was come in one after another, and anybody else at once.
  const queue = useRef(people.map(({ id }) => id)).current;

  const drawn = groups.map(({ kind, label, shown, more }, at) => {
    const { left, width, sofa, spots } = itemAt(seating.groups, at);
    return (
      <div key={kind} class="crowd" data-kind={kind} style={{ "--middle": left + width / 2 }}>
        <div class="sofa" style={{ "--width": sofa }} />
        <h2 class={labels > 0 ? undefined : "unseen"}>{label}</h2>
        <ul aria-label={label}>
          {shown.map((member, place) => {
            const spot = itemAt(spots, place);
            const whim = member === fidgeter && fidget > 0 && FIDGETS[fidget % FIDGETS.length];
            const turn = Math.max(0, queue.indexOf(member.id)) / Math.max(8, queue.length);
            return (
              <li key={member.id} style={{ ...placed(spot), "--queue": turn }}>
                <Person member={member} mood={moodOf(party, member, whim || "ready")} />
                <Name name={member.name} width={spot.width - TAG_MARGINS + 0.01} />
              </li>
            );
          })}
          {more > 0 && (
            <li class="more" style={placed(itemAt(spots, shown.length))}>
              <Throng />
              <b>+{more}</b>
            </li>
          )}
        </ul>
      </div>
    );
  });
  const isTeam = (at: number): boolean => itemAt(groups, at).kind.startsWith("team");
  return (
    <div class="crowds" style={{ "--face": seating.face, "--back-row": seating.backRow }}>
      {isTeam(0) && (
        <div role="group" aria-label={text.lobby.players}>
          {drawn.filter((_, at) => isTeam(at))}
        </div>
      )}
      {drawn.filter((_, at) => !isTeam(at))}
    </div>
  );
}

function placed({ left, bottom, width }: Spot): Record<string, number> {
  return { "--left": left, "--bottom": bottom, "--width": width };
}

function Person({ member, mood }: { member: MemberView; mood: Mood }): JSX.Element {
  const { badge, face, isBot } = member;
  return (
    <div class="person">
      <Face badge={badge} face={face} mood={mood} presence={isBot ? "bot" : "here"} />
      {mood === "asleep" && (
        <svg class="snore" viewBox="0 0 40 40" aria-hidden="true">
          <path d="M3 27h9l-9 10h9m6-33h17L18 22h17" />
        </svg>
      )}
    </div>
  );
}

function Throng(): JSX.Element {
  return (
    <svg class="throng" viewBox="0 0 100 100" aria-hidden="true">
      {[
        [50, 30, "#9d8cff"],
        [25, 62, "#62d0ff"],
        [73, 68, "#ff8fb8"],
      ].map(([x, y, colour]) => (
        <g key={colour} transform={`translate(${x} ${y})`}>
          <circle r="24" fill={`${colour}`} />
          <path d="M-8-6v4M8-6v4M-8 8q8 7 16 0" fill="none" />
        </g>
      ))}
    </svg>
  );
}

/** Players come first when there are too many to show, and of those the latest, who look for themselves. */
function groupsOf(party: PartyView, most: number): Group[] {
  const { members, lineUp, evening } = party;
  const { lobby } = text;
  let room = most;
  const group = (kind: Group["kind"], label: string, all: MemberView[]): Group => {
    const more = Math.max(0, all.length - room);
    room -= all.length - more;
    return { kind, label, shown: all.slice(more), more };
  };
  // The audience votes too.
  if (evening.status === "on") return [group("players", lobby.players, members)];
  const hasTeams = lineUp.length > 0;
  const players = members.filter((it) => (hasTeams ? lineUp.includes(it.id) : it.isPlaying));
  const audience = members.filter((it) => !players.includes(it));
  const ofTeam = (team: Team): MemberView[] => players.filter((it) => teamIn(party, it) === team);
  const sides = hasTeams
    ? TEAMS.map((team) => group(`team-${team}`, teamName(party, team), ofTeam(team)))
    : [group("players", lobby.players, players)];
  return audience.length > 0 ? [...sides, group("audience", lobby.audience, audience)] : sides;
}

function moodOf(party: PartyView, { id, isOnline, isBot }: MemberView, idle: Mood): Mood {
  const { evening, sitting, isDecided } = party;
  if (!isOnline && !isBot) return "asleep";
  if (evening.status === "on") return evening.votes.some((it) => it.memberId === id) ? "yes" : idle;
  return isDecided && sitting?.winnerIds.includes(id) ? "cheering" : idle;
}

/** Counts the fidgets so far. */
function useFidget(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (prefersCalm()) return undefined;
    return every(FIDGET_MS, () => setCount((before) => before + 1));
  }, []);
  return count;
}
