/** Fills in all that a game's rules may leave out. */
import type { Box, LiveGame, LiveView, TurnGame } from "./contract.ts";
import { plainEvents, type GameEvent } from "./events.ts";
import type { Options as AnyOptions } from "./options.ts";

const USUAL_BOX: Box = { minAge: 1, minutes: 5, minPlayers: 2, maxPlayers: 8, rating: 0 };

type Usual = "rulesVersion" | "optionRanges" | "resolveOptions" | "events";

type Definition<Game, Options, Spare extends keyof Game> = Omit<Game, Spare | "kind" | "box"> &
  Partial<Pick<Game, Spare>> & {
    box?: Partial<Box>;
    /** A shorter way to give `resolveOptions`. */
    defaults?: Options;
  };

export function defineGame<
  Options extends AnyOptions,
  State extends object,
  View extends object = State,
  Action = unknown,
  Event extends GameEvent = GameEvent,
  Secret = unknown,
>(
  definition: Definition<
    TurnGame<Options, State, View, Action, Event, Secret>,
    Options,
    Usual | "view" | "pace"
  >,
): TurnGame<Options, State, View, Action, Event, Secret> {
  const { defaults, box, ...given } = definition;
  return {
    ...usualParts<Options, Event>(defaults, box),
    kind: "turn",
    view: (state) => copyOf(state) as View,
    pace: () => 0,
    safeAction: given.botAction,
    ...given,
  };
}

export function defineLiveGame<
  Options extends AnyOptions,
  State,
  View extends LiveView,
  Event extends GameEvent = GameEvent,
>(
  definition: Definition<LiveGame<Options, State, View, Event>, Options, Usual | "isMilestone">,
): LiveGame<Options, State, View, Event> {
  const { defaults, box, ...given } = definition;
  return {
    ...usualParts<Options, Event>(defaults, box),
    kind: "live",
    isMilestone: () => false,
    ...given,
  };
}

/** Not by way of JSON, which would quietly turn a Map into `{}` and so hide it from the checks. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (typeof value !== "object" || value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)]));
}

function usualParts<Options extends AnyOptions, Event extends GameEvent>(
  defaults: Options | undefined,
  box: Partial<Box> | undefined,
): Pick<TurnGame<Options, unknown, object, unknown, Event>, Usual | "box"> {
  return {
    rulesVersion: 1,
    box: { ...USUAL_BOX, ...box },
    optionRanges: {},
    resolveOptions: (chosen) => ({ ...defaults, ...chosen }) as Options,
    events: plainEvents(),
  };
}
