/**
 * `game-night/testing`: for a game's own tests, in Node, with any test runner or none. What is here
 * keeps working in every later release, which may add checks.
 */

// What every game must do, as checks by name. Each returns, or throws and says what to mend:
//
//   for (const [name, check] of Object.entries(conformanceOf(game, { en }))) test(name, check);
//
// They share a few seeded matches at the least and the most seats, with the usual options, played
// by the game's bots and by guessers who try any move of the right shape.
export { conformanceOf } from "./conformance.ts";

// A game of turns, played by hand, for answers that you have worked out yourself. Prompts are dealt
// from the game's pack whenever it wants them.
export { startMatch, type TestMatch } from "./start-match.ts";
