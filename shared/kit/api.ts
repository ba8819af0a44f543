/**
 * `game-night/rules`: all that a game's rules, sentences and awards may use of the host. Its screen
 * has `game-night/screen` too. What is here keeps working in every later release.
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
export * as z from "./shapes.ts";

// A game for a whole room, of up to 30. Spread `inPhases({ bet: {…}, reveal: {…} })` into its
// definition, and everybody plays each phase at once against one clock. A phase can put a question
// to the crowd. What one seat alone may see goes in `secret`, which its controls and bot are handed.
export { inPhases, type Phased, type PhaseRules } from "./phases.ts";

// A game in which people write or draw. With `prompts` the host deals it the party's own and then
// those of its packs, and with `latecomers` seats whoever comes late. With `works` it shows what
// people have made, keeps their drafts, and can hide any of it, in the record too. So the rules may
// ask whether two works are the same, or one is empty, and nothing else: look closer in `parseAction`.
export type { LatecomerRules, PromptRules, WorkRules } from "./contract.ts";
export { DrawingShape } from "./drawing-shape.ts";
export type { Stroke, Work } from "./works.ts";

// What people type, read as they really type it. Use these in `parseAction`, which runs before an action
// is logged, and never in `apply`: they need `Intl`, and may improve.
export { isSameName, parseText } from "../typed/text.ts";

// Two teams, in a game that says `hasTeams`: even seats play odd ones.
export { teamOf, teamResult, type Team } from "./teams.ts";

// A refusal is data, `refuse({ code: "too-greedy", most: 3 })`. The game's sentences say it, under
// `refusals`. `illegal-action` is there for any move that its own screen would never send.
export { isRefused, refuseInGame as refuse, type Refused } from "../refusal.ts";

// Luck, from the match's seed: `below`, `pick` and `shuffle`.
export type { Random } from "./random.ts";

// Lists. `itemAt` throws rather than give `undefined`. `placesOf` lets equals share a place, and
// `firstsOf(places)` are the usual winners.
export { firstsOf, itemAt, placesOf, range, sum } from "../lists.ts";

// Sentences, a file for each language. English stands in for a language that a game lacks. Put
// `isolate` round whatever somebody typed, so that it cannot reorder the words beside it.
export { defineSentences } from "./sentences.ts";
export { isolate } from "../format.ts";

// Awards and the best moment, in the file that the manifest names as `awards`. It is handed the
// `Story` of a finished match, and says who has a claim to each award. The host gives out a few. It
// is fetched only then, so it has its own sentences, and should import only types from the rules.
// Its `feats` are what a club keeps records of.
export type { Awards, Story } from "./awards.ts";
export { aroundGreatest, eventsOf, highest, lowest, mostOften } from "./awards.ts";

// What the presenter says of a match, in the file that the manifest names as `remarks`. It notices
// events, and has lines for each topic. The host paces them and repeats none. Only a TV fetches it.
export type { Remarks } from "./remarks.ts";

// EXPERIMENTAL: the rest may change in any release.
//
// A game in real time. Each seat steers a craft, and `step` takes the inputs of one tick, 60 times
// a second. The page predicts with the same movement function. `LiveGame` explains each part. Its
// `ViewSchema` takes primitives, schemas and `t.array`, and a patch holds only what has changed.
export { defineLiveGame } from "./define.ts";
export { schema, t } from "@colyseus/schema";
export { inputFor, stickOf, TICK, type Input } from "./live/input.ts";
