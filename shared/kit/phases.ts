/** Makes the parts of a turn game out of a table of phases. */
import { isRefused, refuse, type Refused } from "../refusal.ts";
import type { Seat, TurnGame } from "./contract.ts";
import type { GameEvent } from "./events.ts";
import type { Options } from "./options.ts";
import type { Random } from "./random.ts";

export interface Phased<Name extends string = string> {
  /** One that is not in the table, such as `over`, has no clock and nobody due. */
  phase: Name;
  /** Starts at 0, and is counted up for the game. */
  phasesEnded: number;
}

export interface PhaseRules<State, Action, Event> {
  /** Leave it out where seats take turns: each `due` seat then has the party's turn timer. */
  seconds?: number | ((state: State) => number);
  /** Who has yet to act. The phase ends early once nobody has. Without this or a ballot it is a show. */
  due?(state: State): Seat[];
  /** Leaves `state.phase` to `end`. */
  apply?(state: State, seat: Seat, action: Action, random: Random): Event[] | Refused;
  /** How many choices the crowd has. The phase then waits for its votes too. */
  choices?(state: State): number;
  applyVotes?(state: State, counts: readonly number[], random: Random): Event[];
  /** Decides for whoever is still due, says what came of it all, and sets the next `state.phase`. */
  end(state: State, random: Random): Event[];
}

type Parts<State, Action, Event extends GameEvent> = Required<
  Pick<
    TurnGame<Options, State, object, Action, Event>,
    "due" | "apply" | "phase" | "timeUp" | "ballot" | "applyVotes"
  >
>;

/** Of phases that end at once, since nobody is due in them. */
const MOST_IN_A_ROW = 10_000;

export function inPhases<State extends Phased, Action, Event extends GameEvent>(
  table: Partial<Record<State["phase"], PhaseRules<State, Action, Event>>>,
): Parts<State, Action, Event> {
  const rulesOf = (state: State): PhaseRules<State, Action, Event> | undefined =>
    table[state.phase as State["phase"]];

  function isAllIn(state: State): boolean {
    const rules = rulesOf(state);
    return rules?.due?.(state).length === 0 && !rules.choices;
  }

  function end(state: State, random: Random): Event[] {
    const events: Event[] = [];
    for (let ended = 0; ended < MOST_IN_A_ROW; ended++) {
      events.push(...(rulesOf(state)?.end(state, random) ?? []));
      state.phasesEnded++;
      if (!isAllIn(state)) return events;
    }
    throw new Error(`Nobody is ever due in the phase ${state.phase}. Its end must set the next.`);
  }

  return {
    due: (state) => rulesOf(state)?.due?.(state) ?? [],
    apply(state, seat, action, random) {
      const events = rulesOf(state)?.apply?.(state, seat, action, random);
      if (!events || isRefused(events)) return events ?? refuse({ code: "illegal-action" });
      return isAllIn(state) ? [...events, ...end(state, random)] : events;
    },
    phase(state) {
      const rules = rulesOf(state);
      if (rules?.seconds === undefined) return undefined;
      const seconds = typeof rules.seconds === "number" ? rules.seconds : rules.seconds(state);
      return { key: state.phasesEnded, seconds, isShow: !rules.due && !rules.choices };
    },
    timeUp: end,
    ballot(state) {
      const choices = rulesOf(state)?.choices?.(state);
      return choices === undefined ? undefined : { key: state.phasesEnded, choices };
    },
    applyVotes: (state, counts, random) =>
      rulesOf(state)?.applyVotes?.(state, counts, random) ?? [],
  };
}
