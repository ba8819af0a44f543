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
//
// A game with a `secret` is also checked to keep it. That plays the first 60 steps of 100 matches,
// at the smallest table and at one of six, and takes each seat's secret apart into single values,
// with what most seats are told and who is told otherwise. It fails if, far beyond chance, one of
// those is copied or always foretold by a single value that others get: in the view, an event,
// `due`, the phase, the ballot, words on show, or another field of another seat's secret.
//
// It cannot know when you mean to reveal something. So it watches a value from when a seat is told
// it until the next decision is complete, and after that only that `due` is not the first to give
// it away. Say how long each field is hidden, and it watches all that time instead:
//
//   conformanceOf(game, { en }, { isSecret: (field, view) => view.phase !== "reveal" });
//
// `field` is "" for a secret that is not an object. Give false for one that repeats what is public.
//
// A pass is evidence, not proof. It misses what is in no seat's secret (the order of a deck), who
// has a secret at all, a leak that is rare, partial, inside a longer text or spread over several
// values, and whatever a refusal, a drawing or a screen gives away.
export { conformanceOf } from "./conformance.ts";

// A game of turns, played by hand, for answers that you have worked out yourself. Prompts are dealt
// from the game's pack whenever it wants them.
export { startMatch, type TestMatch } from "./start-match.ts";
