/**
 * The kit for a game's rules, sentences and terminal version: `#kit/rules`. It is all that they
 * may use of the host. A game's screen has `#kit/screen` too.
 *
 * A match is a seed and a log. Rules are deterministic functions over plain data, which a room, a
 * replay, `verify` and `simulate` all rerun. So they know no clock, network, screen or `Intl`, take
 * all their luck from the `random` that they are handed, and use only arithmetic that is the same
 * on every engine: `+ - * /`, `Math.sqrt`, rounding and comparison.
 */

// A game of turns. It needs five things:
//
//   actionShape   what a move looks like, made with `z`. Anything else never reaches the rules
//   setUp         the state at the start
//   due           the seats that have a decision to make
//   apply         changes the state and says what happened, or refuses and changes nothing
//   result        the places, once it is over
//
// All else has a default. Without a `view` everybody sees the whole state, without a `botAction`
// there are no bots, and views and events travel as JSON. `TurnGame` explains each part.
export { defineGame } from "./define.ts";
export type { Known, Result, Seat, TurnGame } from "./contract.ts";
export * as z from "zod/mini";

// A game for a whole room, of up to 30. Spread `inPhases({ bet: {…}, reveal: {…} })` into its
// definition, and everybody plays each phase at once against one clock. A phase can put a question
// to the crowd. What one seat alone may see goes in `secret`, which its controls and bot are handed.
export { inPhases, type Phased, type PhaseRules } from "./phases.ts";

// A game in which people write or draw. With `prompts` the host deals it the party's own and then
// those of its packs, and with `latecomers` seats whoever comes late. With `works` it shows what
// people have made, keeps their drafts, and can hide any of it, in the record too. So the rules may
// ask whether two works are the same, or one is empty, and nothing else: look closer in `admit`.
export type { LatecomerRules, PromptRules, WorkRules } from "./contract.ts";
export { DrawingShape } from "./drawing-shape.ts";
export { INK_COUNT, PAPER_SIZE, WIDTH_COUNT } from "./works.ts";
export { isStruckOut, type Stroke, type Work } from "./works.ts";

// Two teams, in a game of either kind that says `hasTeams`: even seats play odd ones.
export { seatsOf, teamOf, teamResult, TEAMS, type Team } from "./teams.ts";

// A refusal is data, `refuse({ code: "too-greedy", most: 3 })`. The game's sentences say it, under
// `refusals`. `illegal-action` is there for any move that its own screen would never send.
export { isRefused, refuseInGame as refuse, type Refused } from "../refusal.ts";

// Luck, from the match's seed: `below`, `pick` and `shuffle`.
export type { Random } from "./random.ts";

// What the host can choose. The lobby and the command line are both built from the ranges.
export type { OptionRanges } from "./options.ts";
export { BOTS_OPTION, strengthOf, type Strength } from "./strengths.ts";

// Fewer bytes, for a game that sends much. With a `ViewSchema` a patch holds only what has
// changed; it takes primitives, schemas and `t.array`. With a codec an event is half as long.
export { schema, t, type ToJSON } from "@colyseus/schema";
export { makeEventCodec } from "./events.ts";

// Lists. `itemAt` throws rather than give `undefined`, and `placesOf` lets equals share a place.
export { itemAt, placesOf, range, sum } from "../lists.ts";

// Races against the clock, in rounds: the lowest total wins.
export { NO_TIME, resultOf, standingsOf, type Timed } from "./standings.ts";

// What people type, read as they really type it. Use these in `admit`, which runs before an action
// is logged, and never in `apply`: they need `Intl`, and may improve.
export { isBlank, isSameName, parseText, tidy } from "../typed/text.ts";
export { parseCount, parseTime, plainDigits } from "../typed/numbers.ts";
export { withColons } from "../typed/keypad.ts";
export { CODE_POINTS_PER_GRAPHEME, TEXT_LIMITS, type TextField } from "../limits.ts";

// A game in real time. Each seat steers a craft, and `step` takes the inputs of one tick, 60 times
// a second. The page predicts with the same movement function. `LiveGame` explains each part.
export { defineLiveGame } from "./define.ts";
export type { Pilot } from "./contract.ts";
export { inputFor, NO_INPUT, stickOf, TICK, TICKS_PER_SECOND, type Input } from "./live/input.ts";

// A live game with more players than crafts names its `steerers`, in its rules and in its view.
// Everybody else taps: `step` finds the point in that tick's `input.tap`, and a bot gives `tapAt`.
export { tapAt } from "./live/input.ts";

// A feat that is a time can be raced as a ghost, by somebody who is alone at a club's party.
export type { GhostRace } from "./live/ghost-race.ts";

// Geometry, collisions and finding a way, the same on every engine. Old records replay through
// these, so they never change.
export type { Body, Point, Wall } from "./live/geometry.ts";
export { between, directionTo, distance, lengthOf, shareAlong, toAndFro } from "./live/geometry.ts";
export { gapTo, isFarFrom, isInside, wallsRound } from "./live/geometry.ts";
export { bump, slide } from "./live/collisions.ts";
export { pull, steer } from "./live/steering.ts";
export { Paths } from "./live/paths.ts";

// `game-night simulate`: bots play with no server. It reports each seat's wins and how long a match
// lasts, unless the game has a `simulation` that counts something else.
export { median, playOut, Tally } from "./simulation.ts";
export type { Row, Simulation, SimulationPlan } from "./simulation.ts";

// Sentences, a file for each language. English stands in for a language that a game lacks. Put
// `isolate` round whatever somebody typed, so that it cannot reorder the words beside it.
export { defineSentences, type RefusalSentences } from "./sentences.ts";
export { formatFor, isolate } from "../format.ts";

// Awards and the best moment, in the file that the manifest names as `awards`. It is handed the
// `Story` of a finished match, and says who has a claim to each award. The host gives out a few. It
// is fetched only then, so it has its own sentences, and should import only types from the rules.
// Its `feats` are what a club keeps records of.
export type { Awards, BestWork, Feat, Mark, Story } from "./awards.ts";
export { counted, eventsOf, highest, lowest, mostInAll, mostOften } from "./awards.ts";
export { roundGreatest } from "./awards.ts";

// What the presenter says of a match, in the file that the manifest names as `remarks`. It notices
// events, and has lines for each topic. The host paces them and repeats none. Only a TV fetches it.
export type { Mood, Remarks } from "./remarks.ts";

// `game-night play`: the game as questions and answers in a terminal.
export { defineTerminal, type Terminal } from "./terminal.ts";
