import { itemAt, seatsOf, TEAMS } from "#kit/rules";
import { AssistMark, Badge, SeatNote, type BoardProps } from "#kit/screen";
import type { JSX } from "preact";
import { words as classic } from "../../screen/words.ts";
import type { TurfOptions } from "../rules/options.ts";
import type { TurfView } from "../rules/schema.ts";
import { totalsOf, yardOf } from "../rules/state.ts";
import { inColour } from "./colours.ts";
import { robotAmong } from "./robot.ts";
import { percent, points, teamName, words } from "./words.ts";

export type Props = BoardProps<TurfView, TurfOptions>;

/** Whoever is in a seat, or else the robot. */
export function Driver({ seats, mower }: Pick<Props, "seats"> & { mower: number }): JSX.Element {
  const { name, badge, face } = seats[mower] ?? robotAmong(seats);
  return (
    <span class="turf-driver">
      <Badge badge={badge} face={face} /> <bdi>{name}</bdi>
    </span>
  );
}

export function Panel({ view, options, seats, mine }: Props): JSX.Element {
  const totals = totalsOf(view, options);
  return (
    <div class="turf-teams echo-of-board">
      {TEAMS.map((team) => (
        <section key={team} style={inColour(team)}>
          <h2>
            {teamName(team)} <b>{points(itemAt(totals, team))}</b>
          </h2>
          <ul aria-label={teamName(team)}>
            {seatsOf(team, view.crafts.length).map((seat) => {
              const player = seats[seat];
              // A ping that keeps changing its width would shuffle the names.
              const hasNote = player && (player.presence !== "here" || mine.includes(seat));
              return (
                <li key={seat}>
                  <Driver seats={seats} mower={seat} />
                  {hasNote ? (
                    <SeatNote player={player} isMine={mine.includes(seat)} />
                  ) : (
                    player?.hasAssist && <AssistMark />
                  )}
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function Summary({ view, options }: Props): JSX.Element {
  const totals = totalsOf(view, options);
  return (
    <table class="turf-summary" aria-label={words.lawn}>
      <thead>
        <tr>
          <td />
          {view.verdicts.map((_, at) => {
            const { worth } = yardOf(options, at + 1);
            return (
              <th key={at} scope="col">
                {classic.round(at + 1)} {worth > 1 && `×${worth}`}
              </th>
            );
          })}
          <th scope="col">{words.total}</th>
        </tr>
      </thead>
      <tbody>
        {TEAMS.map((team) => (
          <tr key={team} style={inColour(team)}>
            <th scope="row">{teamName(team)}</th>
            {view.verdicts.map(({ shares }, at) => (
              <td key={at}>{percent(itemAt(shares, team), 1)}</td>
            ))}
            <td>{points(itemAt(totals, team))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
