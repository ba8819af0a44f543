import { itemAt } from "#kit/rules";
import { JUMPS } from "../../rules/board.ts";
import type { CupView } from "../rules/cup.ts";
import type { MutinyEvent } from "../rules/events.ts";
import { onTheGrid, pointsOf, type Racer } from "../rules/racer.ts";

/** The view once an event has been shown. A hole and a bonus each wait for their own event. */
export function follow(view: CupView, event: MutinyEvent): CupView {
  const changed = (change: (racer: Racer, seat: number) => Partial<Racer> | false): CupView => ({
    ...view,
    racers: view.racers.map((racer, seat) => ({ ...racer, ...change(racer, seat) })),
  });
  switch (event.kind) {
    case "volley":
      return changed((_, seat) => {
        const { landed, fuel } = itemAt(event.moves, seat);
        return { square: landed, fuel };
      });
    case "jumps":
      return changed(
        ({ square }, seat) =>
          event.seats.includes(seat) && { square: JUMPS.get(square)?.to ?? square },
      );
    case "moment":
      return changed((_, seat) => seat === event.seat && { square: event.to, place: event.place });
    case "round":
      return { ...view, round: event.round };
    case "standings":
      return { ...view, phase: "standings" };
    case "race":
      return {
        ...changed((racer) => onTheGrid(pointsOf(racer))),
        phase: "aim",
        race: event.race,
        round: 1,
      };
    default:
      return view;
  }
}
