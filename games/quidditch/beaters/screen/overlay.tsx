import { itemAt, TICK, TICKS_PER_SECOND, type Seat } from "#kit/rules";
import { Badge, Countdown, type SeatView } from "#kit/screen";
import { Fragment, type JSX } from "preact";
import { tellLevel } from "../../text/tell.ts";
import { rivalsOf } from "../rules/sides.ts";
import { Scores } from "./panel.tsx";
import { inColourOf, type Props } from "./teams.ts";
import { classic, tell, words } from "./words.ts";

const NEWS_TICKS = 2 * TICKS_PER_SECOND;

export function Overlay(props: Props): JSX.Element | null {
  const { view, options, seats } = props;
  if (view.phase === "flying") return <News {...props} />;
  if (view.phase === "countdown") {
    const caption = tellLevel(classic, itemAt(options.levels, view.levelIndex).number);
    const count = Math.max(1, Math.ceil((view.goTick - view.tick) * TICK));
    return <Countdown caption={caption} count={count} />;
  }
  return (
    <section class="card beaters-card" aria-label={words.timeUp}>
      <h2>{words.timeUp}</h2>
      <Scores scores={view.tallies.map(({ score }) => score)} />
      {view.upNext.length > 0 && (
        <>
          <p class="up-next">{words.nextSeekers}</p>
          <Pair pair={view.upNext} seats={seats} />
        </>
      )}
    </section>
  );
}

function Pair({ pair, seats }: { pair: readonly Seat[]; seats: readonly SeatView[] }): JSX.Element {
  return (
    <p class="seeker-pair">
      {pair.map((seat, team) => (
        <Fragment key={seat}>
          {team > 0 && <i> {words.against} </i>}
          <span class="in-colours" style={inColourOf(seat)}>
            <Badge badge={itemAt(seats, seat).badge} face={itemAt(seats, seat).face} />{" "}
            <bdi>{itemAt(seats, seat).name}</bdi>
          </span>
        </Fragment>
      ))}
    </p>
  );
}

/** The latest catch or hit, in the colour of the side that it scored for. The game log reads it out. */
function News({ view, seats }: Props): JSX.Element | null {
  const stories = view.tallies.flatMap(({ caughtTick, struckTick, struckBy: by }, team) => {
    const seat = itemAt(view.steerers, team);
    return [
      { tick: caughtTick, scorer: team, event: { kind: "catch", seat } as const },
      { tick: struckTick, scorer: rivalsOf(seat), event: { kind: "struck", seat, by } as const },
    ];
  });
  const { tick, scorer, event } = stories.reduce((one, other) =>
    other.tick > one.tick ? other : one,
  );
  if (tick <= view.goTick || view.tick - tick > NEWS_TICKS) return null;
  const names = seats.map(({ name }) => name);
  return (
    <p key={tick} class="pitch-news in-colours" style={inColourOf(scorer)} aria-hidden="true">
      {tell(event, names)}
    </p>
  );
}
