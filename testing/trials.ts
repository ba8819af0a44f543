/** Plays a game through the host's own matches, and notes all that the checks ask about. */
import { isDeepStrictEqual } from "node:util";
import { hasBots } from "../shared/kit/contract.ts";
import type { AnyGame, LiveGame, Result, TurnGame } from "../shared/kit/contract.ts";
import type { GameEvent } from "../shared/kit/events.ts";
import { inputFor, tapAt, TICKS_PER_SECOND, type Input } from "../shared/kit/live/input.ts";
import { Random, seedFromText } from "../shared/kit/random.ts";
import { range } from "../shared/lists.ts";
import { LiveMatch } from "../shared/match/live-match.ts";
import type { Deal, LogEntry } from "../shared/match/record.ts";
import { TurnMatch } from "../shared/match/turn-match.ts";
import { isRefused, type Refusal } from "../shared/refusal.ts";
import { guesserFor } from "./guesses.ts";
import { dealFor, dealPrompts } from "./dealing.ts";

/** Bots play by the book. Guessers try anything, and need not finish. */
type Players = "bots" | "guessers";

const MOST_ACTIONS = { bots: 5000, guessers: 600 };
const MOST_TICKS = { bots: 30 * 60 * TICKS_PER_SECOND, guessers: 20 * TICKS_PER_SECOND };
const TICKS_PER_MOMENT = 30;

/** How things stood after so many actions or ticks. */
interface Moment {
  position: number;
  view: object;
  /** Those of that action or tick. */
  events: GameEvent[];
}

export interface Trial {
  name: string;
  players: Players;
  deal: Deal;
  log: LogEntry[];
  moments: Moment[];
  refusals: { refusal: Refusal; action: unknown; isBots: boolean; hasChanged: boolean }[];
  result: Result | undefined;
}

type Played = Omit<Trial, "name" | "players" | "deal">;

/** At the least and the most seats, with the usual options. */
export function trialsOf(game: AnyGame): Trial[] {
  const sizes = new Set(game.isKeptByHost ? [1] : [game.box.minPlayers, game.box.maxPlayers]);
  const everybody: Players[] = hasBots(game) ? ["bots", "guessers"] : ["guessers"];
  return everybody.flatMap((players) => [...sizes].map((seats) => tryOut(game, players, seats)));
}

function tryOut(game: AnyGame, players: Players, seats: number): Trial {
  const name = `With ${players} at a table of ${seats}`;
  const random = new Random(seedFromText(`${name}, choosing`));
  const deal = dealFor(game, seats, name);
  const played =
    game.kind === "turn"
      ? playTurns(game, deal, players, random)
      : playLive(game, deal, players, random);
  return { name, players, deal, ...played };
}

function playTurns(game: TurnGame, deal: Deal, players: Players, random: Random): Played {
  let inside: unknown;
  const setUp: TurnGame["setUp"] = (seats, options, luck, version) => {
    const state = game.setUp(seats, options, luck, version);
    inside = { state, luck };
    return state;
  };
  const match = new TurnMatch({ ...game, setUp }, deal);
  const snapshot = (): unknown => structuredClone([inside, match.events.count, match.log.length]);
  const guess = guesserFor(game, random);
  const moments = [momentOf(match, 0, [])];
  const refusals: Trial["refusals"] = [];

  for (let tries = 0; tries < MOST_ACTIONS[players] && !match.result; tries++) {
    if (match.promptsWanted > 0) {
      const events = dealPrompts(match, random);
      moments.push(momentOf(match, match.log.length, events));
    }
    const { phase, ballot } = match;
    if (phase && (match.due.length === 0 || (players === "guessers" && random.below(60) === 0))) {
      const events = match.timeUp(ballot && range(ballot.choices).map(() => random.below(3)));
      moments.push(momentOf(match, match.log.length, events as GameEvent[]));
      continue;
    }
    if (match.due.length === 0) break;
    const seat = random.pick(match.due);
    // Now and then the bot or the timer moves for a guesser, so that they get somewhere.
    const choice = players === "bots" ? "botAction" : STAND_INS[random.below(5)];
    const advised = choice && match.advise(choice, seat, random);
    const action = advised ?? guess();
    const before = snapshot();
    const outcome = match.play(seat, action);
    if (isRefused(outcome)) {
      const hasChanged = !isDeepStrictEqual(snapshot(), before);
      refusals.push({ ...outcome, action, isBots: advised !== undefined, hasChanged });
    } else {
      moments.push(momentOf(match, match.log.length, outcome));
    }
  }
  return { log: match.log, moments, refusals, result: match.result };
}

const STAND_INS = ["botAction", "safeAction"] as const;

function playLive(game: LiveGame, deal: Deal, players: Players, random: Random): Played {
  const match = new LiveMatch(game, deal);
  const pilots = deal.seats.map(
    (_, seat) =>
      (players === "bots" && game.makeBot?.(deal.options, seat, random)) || wildPilot(game, random),
  );
  const moments = [momentOf(match, 0, [])];
  while (match.tick < MOST_TICKS[players] && !match.result) {
    const { view } = match;
    const events = match.step(pilots.map((pilot) => [pilot(view)]));
    if (events.length > 0 || match.tick % TICKS_PER_MOMENT === 0 || match.result) {
      moments.push(momentOf(match, match.tick, events));
    }
  }
  return { log: [match.takeEntry()], moments, refusals: [], result: match.result };
}

function wildPilot(game: LiveGame, random: Random): () => Input {
  const anyInput = (): Input =>
    game.steerers && random.below(2) === 0
      ? tapAt({ x: random.below(31) - 15, y: random.below(31) - 15 })
      : inputFor(random.below(3) - 1, random.below(3) - 1, random.below(3) === 0);
  let input = anyInput();
  return () => (input = random.below(30) === 0 ? anyInput() : input);
}

function momentOf({ view }: TurnMatch | LiveMatch, position: number, events: GameEvent[]): Moment {
  return structuredClone({ position, view, events });
}
