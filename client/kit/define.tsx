/** Fills in all that a game's screen may leave out. */
import { plainEvents, type GameEvent } from "../../shared/kit/events.ts";
import type { LiveView } from "../../shared/kit/contract.ts";
import type { LiveScreen, SheetScreen, TurnScreen } from "./contract.ts";
import { SeatTable } from "./parts/seat-table.tsx";

type Usual = "events" | "Panel" | "progress" | "tell";
type Definition<Screen, Spare extends keyof Screen> = Omit<Screen, Spare | "kind"> &
  Partial<Pick<Screen, Spare>>;

export function defineScreen<View, Action, Event extends GameEvent = GameEvent, Secret = unknown>(
  definition: Definition<TurnScreen<View, Action, Event, Secret>, Usual | "pace" | "follow">,
): TurnScreen<View, Action, Event, Secret> {
  return { ...usualParts(), kind: "turn", pace: () => 0, follow: (view) => view, ...definition };
}

export function defineLiveScreen<Options, View extends LiveView, Event extends GameEvent>(
  definition: Definition<LiveScreen<Options, View, Event>, Usual | "hasBoost" | "Overlay">,
): LiveScreen<Options, View, Event> {
  return { ...usualParts(), kind: "live", hasBoost: false, Overlay: () => null, ...definition };
}

export function defineSheetScreen<View, Action, Event extends GameEvent>(
  definition: Definition<SheetScreen<View, Action, Event>, Usual>,
): SheetScreen<View, Action, Event> {
  return { ...usualParts(), kind: "sheet", ...definition };
}

function usualParts<Event extends GameEvent>(): Pick<TurnScreen<unknown, unknown, Event>, Usual> {
  return {
    events: plainEvents(),
    Panel: ({ seats, mine }) => <SeatTable seats={seats} mine={mine} />,
    progress: () => "",
    tell: () => "",
  };
}
