import { itemAt, TICK } from "#kit/rules";
import { Badge, Countdown, type BoardProps, type SeatView } from "#kit/screen";
import type { JSX } from "preact";
import type { QuidditchOptions } from "../rules/options.ts";
import type { LevelCardView, QuidditchView } from "../rules/schema.ts";
import { tellLevel } from "../text/tell.ts";
import { words } from "./words.ts";

/** Short, because the snitch may be right under it. */
const GO_SECONDS = 0.3;

export function Overlay(props: BoardProps<QuidditchView, QuidditchOptions>): JSX.Element | null {
  const { view, options, seats } = props;
  const untilGo = (view.goTick - view.tick) * TICK;
  const card = view.cards.at(-1);
  if (view.phase === "card" && card) return <LevelCard card={card} seats={seats} />;
  if (view.phase === "countdown") {
    const caption = tellLevel(words, itemAt(options.levels, view.levelIndex).number);
    return <Countdown caption={caption} count={Math.max(1, Math.ceil(untilGo))} />;
  }
  return view.phase === "flying" && -untilGo < GO_SECONDS ? <Countdown count={words.go} /> : null;
}

function LevelCard(props: { card: LevelCardView; seats: readonly SeatView[] }): JSX.Element {
  const { card, seats } = props;
  const catcher = seats[card.catcher];
  return (
    <section class="card level-card" aria-label={words.level(card.level)}>
      <h2>{catcher ? words.caughtIn(catcher.name, card.ticks * TICK) : words.escaped}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.level(card.level)}</th>
            <th scope="col">{words.moves}</th>
            <th scope="col">{words.points}</th>
          </tr>
        </thead>
        <tbody>
          {seats.map(({ name, badge, face }, seat) => (
            <tr key={seat}>
              <th scope="row">
                <Badge badge={badge} face={face} /> <bdi>{name}</bdi>
              </th>
              <td>{card.moves[seat]}</td>
              <td>{card.points[seat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
