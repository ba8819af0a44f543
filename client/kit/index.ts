/** `#kit/screen`: `game-night/screen`, and what only the built-in games have, since it may yet change. */
export * from "./api.ts";

// Live games. With `aids`, each player can choose two buttons or a steering assist. If the rules have
// `steerers`, give the screen `tapping`: the host swaps each player's controls as they go from
// steering to tapping and back, and warns whoever is to steer.
export type { Motion } from "../../shared/kit/live/motion.ts";
export type { Aids, Press, Risk } from "../helm.ts";
export type { Area, Tapping } from "./contract.ts";

// The screen of a game that is a page of forms, such as a score sheet.
export { defineSheetScreen } from "./define.tsx";
export type { SheetProps } from "./contract.ts";

// Words that any game needs.
export { common } from "./words.ts";

// Parts for controls, panels and the stage of a show.
export { SeatNote } from "./parts/seat-table.tsx";
export { AssistMark } from "./parts/assist-mark.tsx";
export { Chart } from "./parts/chart.tsx";
export { Countdown } from "./parts/countdown.tsx";
export { FullStandings, Standings, type Competitor } from "./parts/standings.tsx";
export { Icon } from "../parts/icon.tsx";
export { useExhibit } from "./parts/exhibit.tsx";
export { Sketch } from "./parts/sketch.tsx";
export { badgeLook } from "../badges.ts";
// For a game whose competitors are typed names and not seats: who is here, with badge and face.
export { peopleAtParty } from "../party-faces.ts";
export { shorten, useSize, type Size } from "./parts/measure.ts";
// Controls that appear can `offerFocus` to their question. It is not taken from somebody who types.
export { offerFocus } from "../parts/focus.ts";

// Forms. A refusal is shown beside its field, a draft survives a reload, and a loss is asked about
// first or can be undone.
export { AS_TYPED, Field, Form, type Typed } from "../parts/form.tsx";
export { Alert, AskButton, onceGranted } from "../parts/ask.tsx";
export { useDraft, type Draft } from "../parts/draft.ts";
export { Confirm, type Question } from "../parts/confirm.tsx";
export { Dialog } from "../parts/dialog.tsx";
export { offerUndo } from "../parts/undo.tsx";

// Scenes. A turn game's rests between events. A live one draws every frame, and `tourVenues` gives
// it a place for each level or round.
export type { Beat } from "./stage/beats.ts";
export type { Frame, Ghost } from "./stage/live-scene.ts";
export { RestingBoard } from "./stage/resting-board.ts";
export { tourVenues, type Venue } from "./stage/venues.ts";

// Art is painted once with a 2D brush, at the size that the screen needs, and baked into textures.
export { Easel, type Brush } from "./stage/easel.ts";
export { BLACK, font, INK, ORIGIN, TURN, WHITE } from "./stage/paint.ts";
export { blend, circle, faded, fill, glow, radiate, roundedBox } from "./stage/paint.ts";
export { stamp, stroke, write } from "./stage/paint.ts";
// Luck for looks alone, which is the same on every screen.
export { makeChance, pick, type Chance } from "./stage/chance.ts";

// Movement and effects.
export { hump, mix, shareOf } from "./stage/motion.ts";
export { angleOf, shifted, stepFrom } from "./stage/angles.ts";
export { Smoothing } from "./stage/smoothing.ts";
export { Marker } from "./stage/marker.ts";
export { Particles, type ParticleKind } from "./stage/particles.ts";
export { Shake, WIDEST_SHAKE } from "./stage/shake.ts";
export { Trail } from "./stage/trail.ts";

// Parts for a demonstration.
export type { Path } from "./demo/path.ts";
export { Appear, Trace, Travel } from "./demo/movement.tsx";
export { Extra, PhoneKey, PhoneKeyboard, Scrawl, Sign } from "./demo/props.tsx";
export { steering } from "./demo/steering.tsx";
