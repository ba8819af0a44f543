/** `#kit/rules`: `game-night/rules`, and what only the built-in games have, since it may yet change. */
export * from "./api.ts";

export { INK_COUNT, isStruckOut, PAPER_SIZE, WIDTH_COUNT } from "./works.ts";
export { seatsOf, TEAMS } from "./teams.ts";

// What the host can choose. The lobby and the command line are both built from the ranges.
export type { OptionRanges } from "./options.ts";
export { BOTS_OPTION, strengthOf, type Strength } from "./strengths.ts";

// Fewer bytes, for a game that sends much: a `ViewSchema`, and a codec, which halves an event.
export type { ToJSON } from "@colyseus/schema";
export { makeEventCodec } from "./events.ts";

// Races against the clock, in rounds: the lowest total wins.
export { NO_TIME, resultOf, standingsOf, type Timed } from "./standings.ts";

// More of what people type, for `parseAction`.
export { isBlank, tidy } from "../typed/text.ts";
export { parseCount, parseTime, plainDigits } from "../typed/numbers.ts";
export { withColons } from "../typed/keypad.ts";
export { CODE_POINTS_PER_GRAPHEME, TEXT_LIMITS, type TextField } from "../limits.ts";

// A live game with more players than crafts names its `steerers`, in its rules and in its view.
// Everybody else taps: `step` finds the point in that tick's `input.tap`, and a bot gives `tapAt`.
export type { Pilot } from "./contract.ts";
export { NO_INPUT, tapAt, TICKS_PER_SECOND } from "./live/input.ts";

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
export { remembered } from "./remembered.ts";

// `game-night simulate`: bots play with no server. It reports each seat's wins and how long a match
// lasts, unless the game has a `simulation` that counts something else.
export { median, Histogram } from "./simulation.ts";
export type { Row, Simulation, SimulationPlan } from "./simulation.ts";

export type { RefusalSentences } from "./sentences.ts";
export { formatFor } from "../format.ts";
export { counted, mostInAll, type BestWork, type Feat, type Mark } from "./awards.ts";
export type { PresenterMood } from "./remarks.ts";

// `game-night play`: the game as questions and answers in a terminal.
export { defineTerminal, type Terminal } from "./terminal.ts";
