/** A match of turns for a test to play by hand, on the same class that a room uses. */
import type { Result, Seat, TurnGame } from "../shared/kit/contract.ts";
import type { GameEvent } from "../shared/kit/events.ts";
import { couldBeChosen, type Options as AnyOptions } from "../shared/kit/options.ts";
import { Random, seedFromText } from "../shared/kit/random.ts";
import { TurnMatch } from "../shared/match/turn-match.ts";
import { isRefused, type Refused } from "../shared/refusal.ts";
import { dealFor, dealPrompts } from "./dealing.ts";

export interface TestTable<Options> {
  seats: number;
  /** The same seed gives the same luck and the same prompts. */
  seed?: string | number;
  /** As a host would choose them. The rest have their defaults. */
  options?: Partial<Options>;
}

/** What it gives are copies, which later moves leave alone. */
export interface TestMatch<View, Action, Event, Secret> {
  readonly view: View;
  readonly due: Seat[];
  readonly result: Result | undefined;
  secretOf(seat: Seat): Secret | undefined;
  /** What happened, or why the move was refused. */
  play(seat: Seat, action: Action): Event[] | Refused;
  /** Ends the phase. If it has a ballot, `votes` are the crowd's for each choice. */
  timeUp(votes?: number[]): Event[];
}

export function startMatch<
  Options extends AnyOptions,
  State,
  View extends object,
  Action,
  Event extends GameEvent,
  Secret,
>(
  game: TurnGame<Options, State, View, Action, Event, Secret>,
  table: NoInfer<TestTable<Options>>,
): TestMatch<View, Action, Event, Secret> {
  checkTable(game, table);
  const { seats, seed = 0, options = {} } = table;
  const match = new TurnMatch(game, dealFor(game, seats, `${seed}`, options));
  const dealer = new Random(seedFromText(`${seed}, dealing`));
  const andDeal = (events: GameEvent[]): Event[] =>
    [...structuredClone(events), ...structuredClone(dealPrompts(match, dealer))] as Event[];
  andDeal([]);

  return {
    get view() {
      return structuredClone(match.view) as View;
    },
    get due() {
      return [...match.due];
    },
    get result() {
      return structuredClone(match.result);
    },
    secretOf: (seat) => structuredClone(match.secretOf(seat)) as Secret | undefined,
    play(seat, action) {
      const outcome = match.play(seat, action);
      return isRefused(outcome) ? outcome : andDeal(outcome);
    },
    timeUp(votes) {
      const outcome = match.timeUp(votes);
      if (!isRefused(outcome)) return andDeal(outcome);
      throw new Error(
        match.ballot
          ? `The ballot takes ${match.ballot.choices} counts of votes, one for each choice.`
          : "No phase is running, so there is no time to run out.",
      );
    },
  };
}

/** A test of what no lobby would start proves nothing. */
function checkTable({ box, optionRanges }: TurnGame, table: TestTable<AnyOptions>): void {
  const { seats, options = {} } = table;
  if (!Number.isInteger(seats) || seats < box.minPlayers || seats > box.maxPlayers) {
    throw new RangeError(`The game seats ${box.minPlayers} to ${box.maxPlayers}, not ${seats}.`);
  }
  for (const [key, value] of Object.entries(options)) {
    if (key in optionRanges && !couldBeChosen(optionRanges, key, value)) {
      throw new RangeError(`The option ${key} cannot be ${JSON.stringify(value)}.`);
    }
  }
}
