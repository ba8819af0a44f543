import { itemAt } from "#kit/rules";
import { Badge, common, SeatNote, type BoardProps } from "#kit/screen";
import type { JSX } from "preact";
import type { QuidditchView } from "../rules/schema.ts";
import { words } from "./words.ts";
import { TEAM_COLOURS } from "./teams.ts";

export function Panel({ view, seats, mine }: BoardProps<QuidditchView>): JSX.Element {
  return (
    <ul class="teams" aria-label={common.players}>
      {seats.map((player, seat) => {
        const { catchPoints, banked, moves, movePoints } = itemAt(view.tallies, seat);
        return (
          <li key={seat} style={{ "--team": itemAt(TEAM_COLOURS, seat).main }}>
            <p class="team">{words.teams[seat]}</p>
            <p class="seeker">
              <Badge badge={player.badge} face={player.face} /> <bdi>{player.name}</bdi>{" "}
              <SeatNote player={player} isMine={mine.includes(seat)} />
            </p>
            <dl>
              <div class="score">
                <dt class="unseen">{words.score}</dt>
                <dd>
                  <b>{catchPoints + banked}</b>{" "}
                  {catchPoints > 0 && banked > 0 && <small>{`(${catchPoints} + ${banked})`}</small>}
                </dd>
              </div>
              <div>
                <dt>{words.moves}</dt>
                <dd>{moves}</dd>
              </div>
              <div>
                <dt>{words.movePoints}</dt>
                <dd>{movePoints}</dd>
              </div>
            </dl>
          </li>
        );
      })}
    </ul>
  );
}
