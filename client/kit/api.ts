/**
 * `game-night/screen`: with `game-night/rules`, Preact and PixiJS, all that a game's screen may use
 * of the host. The host brings the rest of the page: whose turn it is, the timer, the log, chat, the
 * podium, replays, and the layouts for a phone, a controller and a TV. What is here keeps working in
 * every later release.
 *
 * A screen is handed views and events. It does not know whether they come from a room or a replay.
 * Text and controls are real DOM, and only a board may be painted.
 */

// The screen of a game of turns. It needs only `Controls`. Give it a `Board` of plain elements, or
// `makeScene` for one that is painted and animated. `TurnScreen` explains each part. Only the
// controls are handed a seat's secret, and where people share a screen the host covers them.
export { defineScreen } from "./define.tsx";
export type { BoardProps, ControlsProps } from "./contract.ts";
export type { SeatView } from "../../shared/match/schema.ts";

// Words in the reader's language: `sentencesOf<typeof en>("my-game")`, or `"my-game/my-mode"`.
export { sentencesOf } from "./words.ts";

// An `ActionButton` can have a key, and keeps the focus while it is off. A `SeatTable` is a `Panel`.
export { ActionButton } from "./parts/action-button.tsx";
export { SeatTable } from "./parts/seat-table.tsx";

// What people write and draw. The view names a work by its index among those that the rules have
// `onShow`, and these show it, unless the host has hidden it.
export { AnswerForm } from "./parts/answer-form.tsx";
export { SketchPad } from "./parts/sketch-pad.tsx";
export { ExhibitDrawing, ExhibitWords, SecretWords } from "./parts/exhibit.tsx";

// A player's colour, emblem and face, which are theirs on every board. Pass on a seat's `face`. A
// `Badge` is a head beside a name, and a `Face` is a whole figure with a mood.
export { Badge } from "../parts/badge.tsx";
export { Face, type Mood } from "./parts/face.tsx";

// Words that shrink to fit the room there is.
export { Fitted } from "./parts/fitted.tsx";

// Sounds are synthesised from a list of numbers. They play on the TV if there is one, unless muted.
export { playSound, type Sound } from "./stage/sound.ts";

// A painted board jumps to a view, and plays each event as beats. Leave out what is only for show if
// the player `prefersCalm`. Nothing here loads PixiJS: a game that paints imports it.
export type { MakeScene, SeatLook } from "./stage/scene.ts";
export { paintBadge } from "./stage/paint-badge.ts";
export { prefersCalm } from "./stage/motion.ts";

// A demonstration, for the manifest's `demo`: three scenes of SVG, each drawn for a time `t`.
export type { Demo, DemoScene } from "./demo/contract.ts";

// EXPERIMENTAL: the rest may change in any release.
//
// The screen of a game in real time, which is given touch controls and prediction.
export { defineLiveScreen } from "./define.tsx";
export type { MakeLiveScene } from "./stage/live-scene.ts";
