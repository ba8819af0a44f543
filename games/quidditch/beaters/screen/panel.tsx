import { itemAt, range, teamOf, TEAMS, type Seat } from "#kit/rules";
import { Badge, common, SeatNote } from "#kit/screen";
import type { JSX } from "preact";
import { inColourOf, type Props } from "./teams.ts";
import { classic, words } from "./words.ts";

export function Panel(props: Props): JSX.Element {
  const { tallies, players } = props.view;
  return (
    <ul class="beaters-sides" aria-label={common.players}>
      {TEAMS.map((team) => (
        <li key={team} style={inColourOf(team)}>
          <p class="side-score">
            <span>{classic.teams[team]}</span>{" "}
            <b>{common.format.number(itemAt(tallies, team).score)}</b>
          </p>
          <ul>
            {range(players.length)
              .filter((seat) => teamOf(seat) === team)
              .map((seat) => (
                <Member key={seat} {...props} seat={seat} />
              ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}

function Member({ view, seats, mine, seat }: Props & { seat: Seat }): JSX.Element {
  const player = seats[seat];
  if (!player) return <li class="house">{words.house}</li>;
  const isSeeker = view.steerers.includes(seat);
  const role = isSeeker ? words.seeker : view.upNext.includes(seat) && words.next;
  return (
    <li data-seeker={isSeeker} data-mine={mine.includes(seat)}>
      <Badge badge={player.badge} face={player.face} /> <bdi>{player.name}</bdi>{" "}
      {role && <em>{role}</em>} <SeatNote player={player} isMine={mine.includes(seat)} />
    </li>
  );
}

export function Summary({ view, seats }: Props): JSX.Element {
  const award = (figure: "hits" | "ownGoals", say: typeof words.topBeater): JSX.Element | null => {
    const counts = seats.map((_, seat) => itemAt(view.players, seat)[figure]);
    const most = Math.max(...counts);
    const names = seats.filter((_, seat) => counts[seat] === most).map(({ name }) => name);
    return most > 0 ? <p>{say(names, most)}</p> : null;
  };
  return (
    <div class="beaters-summary">
      <Scores scores={view.tallies.map(({ score }) => score)} />
      {award("hits", words.topBeater)}
      {award("ownGoals", words.topMenace)}
    </div>
  );
}

export function Scores({ scores }: { scores: readonly number[] }): JSX.Element {
  return (
    <p class="side-scores">
      {scores.map((score, team) => (
        <span key={team} style={inColourOf(team)}>
          {classic.teams[team]} <b>{common.format.number(score)}</b>{" "}
        </span>
      ))}
    </p>
  );
}
