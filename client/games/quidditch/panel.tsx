import type { JSX } from "preact";
import type { QuidditchView } from "../../../shared/games/quidditch/schema.ts";
import { itemAt } from "../../../shared/lists.ts";
import { text } from "../../text.ts";
import { SeatNote } from "../../ui/game-parts/seat-table.tsx";
import { Badge } from "../../ui/parts/badge.tsx";
import type { PanelProps } from "../contract.ts";
import { TEAM_COLOURS } from "./teams.ts";

const words = text.games.quidditch;

export function Panel({ view, seats, mine }: PanelProps<QuidditchView>): JSX.Element {
  return (
    <ul class="teams" aria-label={text.lobby.players}>
      {seats.map((player, seat) => {
        const { catchPoints, banked, moves, movePoints } = itemAt(view.tallies, seat);
        return (
          <li key={seat} style={{ "--team": itemAt(TEAM_COLOURS, seat).main }}>
            <p class="team">{words.teams[seat]}</p>
            <p class="seeker">
              <Badge badge={player.badge} /> <bdi>{player.name}</bdi>{" "}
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
