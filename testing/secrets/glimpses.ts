/** Plays the opening of many matches, and lines up the moments at which they have come equally far. */
import type { Seat, TurnGame } from "../../shared/kit/contract.ts";
import type { GameEvent } from "../../shared/kit/events.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import { range } from "../../shared/lists.ts";
import { TurnMatch } from "../../shared/match/turn-match.ts";
import { isRefused } from "../../shared/refusal.ts";
import { guesserFor } from "../guesses.ts";
import { dealFor, dealPrompts } from "../dealing.ts";
import { publicFactsOf, secretFactsOf, type Facts, type SecretFact } from "./facts.ts";

const MATCHES = 100;
const MOST_STEPS = 60;
const MOST_TRIES = 40;

/** One moment of one match. */
export interface Glimpse {
  /** The same in matches that have come equally far. */
  stage: string;
  view: object;
  isAnyDue: boolean;
  open: Facts;
  secrets: unknown[];
  facts: Map<string, SecretFact>;
  /** The names of the facts that were told for a decision that is still open. */
  fresh: Set<string>;
}

interface Step {
  events: GameEvent[];
  mover?: Seat;
}

/** By stage, the earliest first. */
export function glimpsesOf(game: TurnGame, seats: number): Glimpse[][] {
  const matches = range(MATCHES).map((number) => watch(game, seats, `Secrets ${seats} ${number}`));
  const stages = new Map<string, Glimpse[]>();
  for (const glimpse of range(MOST_STEPS).flatMap((at) => matches.flatMap((it) => it[at] ?? []))) {
    stages.set(glimpse.stage, [...(stages.get(glimpse.stage) ?? []), glimpse]);
  }
  return [...stages.values()];
}

function watch(game: TurnGame, seats: number, seed: string): Glimpse[] {
  const random = new Random(seedFromText(`${seed}, choosing`));
  const guess = guesserFor(game, random);
  const match = new TurnMatch(game, dealFor(game, seats, seed));
  let now = glimpseOf(match, dealPrompts(match, random), 0);
  now.fresh = new Set(now.facts.keys());
  const glimpses = [now];
  let moves = 0;
  let isJoint = false;

  while (glimpses.length < MOST_STEPS && !match.result) {
    const { due, phase, isOneForAll } = match;
    const step = move(match, guess, random) ?? runOut(match, random);
    if (!step) break;
    const isPhaseOver = phase?.key !== match.phase?.key;
    const isDecided = due.length > 0 && (due.length === 1 || isOneForAll || isPhaseOver);
    // The last of several to choose may have that choice shown in the same breath.
    const last = isDecided && isJoint ? step.mover : undefined;
    isJoint = due.length > 0 && !isDecided;
    moves = isPhaseOver ? 0 : moves + 1;

    const before = now;
    now = glimpseOf(match, [...step.events, ...dealPrompts(match, random)], moves);
    now.fresh = freshIn(now, before, isDecided, last);
    glimpses.push(now);
  }
  forgetWhatIsOnlyShown(glimpses);
  return glimpses;
}

/** `moves` are those of this phase, or of the whole match if it has no phases. */
function glimpseOf(match: TurnMatch, events: GameEvent[], moves: number): Glimpse {
  const view = structuredClone(match.view);
  const secrets = structuredClone(range(match.seats).map((seat) => match.secretOf(seat)));
  return {
    stage: JSON.stringify([match.phase?.key, Reflect.get(view, "phase"), moves]),
    view,
    isAnyDue: match.due.length > 0,
    open: publicFactsOf(match, events),
    secrets,
    facts: secretFactsOf(secrets),
    fresh: new Set(),
  };
}

function freshIn(now: Glimpse, before: Glimpse, isDecided: boolean, last?: Seat): Set<string> {
  const changed = [...now.facts].filter(([name, it]) => before.facts.get(name)?.value !== it.value);
  const told = changed.filter(([, { seat, path }]) => path !== undefined && seat !== last);
  const fields = new Set(told.map(([, { field }]) => field));
  const compared = changed.filter(([, { field, path }]) => path === undefined && fields.has(field));
  const names = [...told, ...compared].map(([name]) => name);
  return new Set(isDecided ? names : [...before.fresh, ...names]);
}

/** Always by the first who is due, to keep the matches in step. Guesses vary more than a bot does. */
function move(match: TurnMatch, guess: () => unknown, random: Random): Step | undefined {
  const [mover] = match.due;
  if (mover === undefined) return undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const advised = random.below(3) === 0 ? match.advise("botAction", mover, random) : undefined;
    const events = match.play(mover, advised ?? guess());
    if (!isRefused(events)) return { events, mover };
  }
  return undefined;
}

function runOut(match: TurnMatch, random: Random): Step | undefined {
  const { ballot } = match;
  const events = match.timeUp(ballot && range(ballot.choices).map(() => random.below(3)));
  return isRefused(events) ? undefined : { events };
}

/** What is told during a show, and is gone before anybody decides, is part of a reveal. */
function forgetWhatIsOnlyShown(glimpses: readonly Glimpse[]): void {
  let next: Glimpse | undefined;
  for (const glimpse of glimpses.toReversed()) {
    if (glimpse.isAnyDue) next = glimpse;
    for (const name of glimpse.fresh) {
      const lasts = next?.facts.get(name)?.value === glimpse.facts.get(name)?.value;
      if (!lasts) glimpse.fresh.delete(name);
    }
  }
}
