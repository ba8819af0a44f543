import { itemAt } from "#kit/rules";
import {
  Badge,
  common,
  SeatTable,
  Standings,
  type Competitor,
  type BoardProps,
  type SeatView,
} from "#kit/screen";
import type { JSX } from "preact";
import type { MowerOptions } from "../rules/options.ts";
import type { MowerView } from "../rules/schema.ts";
import { words } from "./words.ts";

type Props = BoardProps<MowerView, MowerOptions>;

export function competitorsOf({ racers }: MowerView, seats: readonly SeatView[]): Competitor[] {
  return seats.map(({ name, badge, face }, seat) => {
    const { brand, times } = itemAt(racers, seat);
    return { name, badge, face, brand: words.brands[brand], times };
  });
}

/** A mower's place, and its lap until it has a time. */
export function progressOf(view: MowerView, seat: number, sayLap: (lap: number) => string): string {
  const { lap, position, isWrongWay, times } = itemAt(view.racers, seat);
  const ms = times[view.round - 1] ?? 0;
  const driving = isWrongWay ? words.wrongWay : sayLap(lap);
  return `${common.place(position)} · ${ms > 0 ? common.format.raceTime(ms) : driving}`;
}

export function Panel({ view, seats, mine }: Props): JSX.Element {
  const figuresOf = (seat: number): string[] => [common.place(itemAt(view.racers, seat).position)];
  return <SeatTable seats={seats} mine={mine} headings={[words.position]} cells={figuresOf} />;
}

export function Overlay({ view, options, seats, mine }: Props): JSX.Element | null {
  if (view.phase === "standings") {
    return (
      <section class="card between-rounds">
        <Standings competitors={competitorsOf(view, seats)} />
      </section>
    );
  }
  if (view.phase === "countdown") {
    const circuit = words.circuits[itemAt(options.circuits, view.round - 1).id];
    return <p class="caption">{words.roundOn(view.round, circuit)}</p>;
  }
  // A watcher's lap counter is the leader's.
  const followed =
    mine.length > 0 ? mine : [view.racers.findIndex(({ position }) => position === 1)];
  const { laps } = options.tuning;
  return (
    <div class="lap-counters">
      {followed.map((seat) => {
        const { isWrongWay } = itemAt(view.racers, seat);
        return (
          <p key={seat} class={isWrongWay ? "caption wrong-way" : "caption"}>
            <Badge badge={itemAt(seats, seat).badge} face={itemAt(seats, seat).face} />{" "}
            {progressOf(view, seat, (lap) => words.lapOf(Math.min(lap, laps), laps))}
          </p>
        );
      })}
    </div>
  );
}
