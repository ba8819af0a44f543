/**
 * The kit for a game's screen: `#kit/screen`. With `#kit/rules`, Preact and PixiJS, it is all that
 * a screen may use. The host brings the rest of the page: whose turn it is, the timer, the log,
 * chat, the podium, replays, and the layouts for a phone, a controller and a TV.
 *
 * A screen is handed views and events. It does not know whether they come from a room or a replay.
 * Text and controls are real DOM, and only a board may be painted.
 */

// The screen of a game of turns. It needs only `Controls`. Give it a `Board` of plain elements, or
// `makeScene` for one that is painted and animated. `TurnScreen` explains each part. Only the
// controls are handed a seat's secret, and where people share a screen the host covers them.
export { defineScreen } from "./define.tsx";
export type { ControlsProps, PanelProps } from "./contract.ts";
export type { SeatView } from "../../shared/match/schema.ts";

// The screen of a game in real time, which is given touch controls and prediction.
export { defineLiveScreen } from "./define.tsx";
export type { Motion } from "../../shared/kit/live/motion.ts";
// With `aids`, each player can choose two buttons or a steering assist. The host does the rest.
export type { Aids, Press, Risk } from "../helm.ts";
// If its rules have `steerers`, give it `tapping`. The host swaps each player's controls as they
// go from steering to tapping and back, and warns whoever is to steer.
export type { Area, Tapping } from "./contract.ts";

// The screen of a game that is a page of forms, such as a score sheet.
export { defineSheetScreen } from "./define.tsx";
export type { SheetProps } from "./contract.ts";

// Words in the reader's language: `wordsOf<typeof en>("my-game")`, or `"my-game/my-mode"`, and
// those that any game needs.
export { common, wordsOf } from "./words.ts";

// Parts for controls and panels. An `ActionButton` has a key, and keeps the focus while it is off.
export { ActionButton } from "./parts/action-button.tsx";
export { SeatNote, SeatTable } from "./parts/seat-table.tsx";
export { AssistMark } from "./parts/assist-mark.tsx";
export { Chart } from "./parts/chart.tsx";
export { Countdown } from "./parts/countdown.tsx";
export { FullStandings, Standings, type Competitor } from "./parts/standings.tsx";
export { Icon } from "../parts/icon.tsx";
// Controls that appear can `offerFocus` to their question. It is not taken from somebody who types.
export { offerFocus } from "../parts/focus.ts";

// What people write and draw. The view names a work by its index among those that the rules have
// `onShow`, and these show it, unless the host has hidden it.
export { ExhibitDrawing, ExhibitWords, SecretWords, useExhibit } from "./parts/exhibit.tsx";
export { AnswerForm } from "./parts/answer-form.tsx";
export { Sketch } from "./parts/sketch.tsx";
export { SketchPad } from "./parts/sketch-pad.tsx";

// A player's colour, emblem and face, which are theirs on every board. Pass on a seat's `face`.
export { Badge } from "../parts/badge.tsx";
export { paintBadge } from "./stage/paint-badge.ts";
export { badgeLook } from "../badges.ts";
// For a game whose competitors are typed names and not seats: who is here, with badge and face.
export { peopleAtParty } from "../party-faces.ts";

// For the stage of a show: a player with a mood, and words and names that fit the room there is.
export { Face, type Mood } from "./parts/face.tsx";
export { Fitted } from "./parts/fitted.tsx";
export { shorten, useRoom, type Room } from "./parts/measure.ts";

// Forms. A refusal is shown beside its field, a draft survives a reload, and a loss is asked about
// first or can be undone.
export { AS_TYPED, Field, Form, type Typed } from "../parts/form.tsx";
export { Alert, AskButton } from "../parts/ask.tsx";
export { useDraft, type Draft } from "../parts/draft.ts";
export { Confirm, type Question } from "../parts/confirm.tsx";
export { Dialog } from "../parts/dialog.tsx";
export { offerUndo } from "../parts/undo.tsx";

// Sounds are synthesised from a list of numbers. They play on the TV if there is one, unless muted.
export { playSound, type Sound } from "./stage/sound.ts";

// Scenes. One of turns jumps to a view and plays events, each as beats. A live one draws every
// frame, and `tourVenues` gives it a place for each level or round.
export type { MakeScene, SeatLook } from "./stage/scene.ts";
export type { Beat } from "./stage/beats.ts";
export type { Frame, Ghost, MakeLiveScene } from "./stage/live-scene.ts";
export { tourVenues, type Venue } from "./stage/venues.ts";

// Art is painted once with a 2D brush, at the size that the screen needs, and baked into textures.
export { Easel, font, type Brush } from "./stage/easel.ts";
export { BLACK, INK, ORIGIN, TURN, WHITE } from "./stage/paint.ts";
export { blend, circle, faded, fill, glow, radiate, roundedBox } from "./stage/paint.ts";
export { stamp, stroke, write } from "./stage/paint.ts";
// Luck for looks alone, which is the same on every screen.
export { makeChance, pick, type Chance } from "./stage/chance.ts";

// Movement and effects. Leave out what is only for show if the player `prefersCalm`.
export { hump, mix, prefersCalm, shareOf } from "./stage/motion.ts";
export { angleOf, shifted, stepFrom } from "./stage/angles.ts";
export { Smoothing } from "./stage/smoothing.ts";
export { Marker } from "./stage/marker.ts";
export { Particles, type ParticleKind } from "./stage/particles.ts";
export { Shake, WIDEST_SHAKE } from "./stage/shake.ts";
export { Trail } from "./stage/trail.ts";

// A demonstration, for the manifest's `demo`: three scenes of SVG, each drawn for a time `t`.
export type { Demo, DemoScene } from "./demo/contract.ts";
export type { Path } from "./demo/path.ts";
export { Appear, Trace, Travel } from "./demo/movement.tsx";
export { Extra, PhoneKey, Scrawl, Sign } from "./demo/props.tsx";
export { steering } from "./demo/steering.tsx";
