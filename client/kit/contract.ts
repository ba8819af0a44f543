import type { ComponentChildren, JSX } from "preact";
import type { Size } from "pixi.js";
import type { LiveView, Seat } from "../../shared/kit/contract.ts";
import type { EventCodec, GameEvent } from "../../shared/kit/events.ts";
import type { SeatView } from "../../shared/match/schema.ts";
import type { Aids } from "../helm.ts";
import type { GhostRace } from "../../shared/kit/live/ghost-race.ts";
import type { Motion } from "../../shared/kit/live/motion.ts";
import type { LiveScene } from "./stage/live-scene.ts";
import type { Choreography } from "./stage/playback.ts";
import type { Scene, SeatLook } from "./stage/scene.ts";
import type { Stage } from "./stage/stage.ts";

/** For a board, a panel and whatever else everybody sees alike. */
export interface BoardProps<View, Options = unknown> {
  view: View;
  options: Options;
  seats: readonly SeatView[];
  /** The seats that are played from this screen. */
  mine: readonly Seat[];
}

export interface ControlsProps<View, Action, Secret = unknown> {
  view: View;
  seats: readonly SeatView[];
  seat: Seat;
  /** What only this seat may see. It is missing for a moment after connecting. */
  secret: Secret | undefined;
  /** False while the seat has nothing to decide, or its decision is on its way. */
  isDue: boolean;
  act: (action: Action) => void;
  /** What the seat has made so far for this decision. It is there again after a reload. */
  draft: Action | undefined;
  /** Keeps an action that is not finished. If the phase's time runs out, it is played as it is. */
  keepDraft: (action: Action | undefined) => void;
}

export interface SheetProps<View, Action> {
  view: View;
  /** Missing for those who only watch. */
  act: ((action: Action) => Promise<unknown>) | undefined;
}

export interface Finisher extends Pick<SeatView, "name" | "badge" | "place" | "hasWon"> {
  face?: string;
  presence?: SeatView["presence"];
  standing: string;
}

/** All that the match page needs to show a game of any kind. */
interface Screen<View, Event extends GameEvent, Options> {
  readonly events: EventCodec<Event>;
  /** How everybody stands, as text. */
  Panel(this: void, props: BoardProps<View, Options>): JSX.Element;
  /** The board shows all that the panel does, so a TV gives it the whole width. */
  readonly isAllOnBoard?: true;
  /** What the options of this match come to, in sentences. Said when it starts. */
  briefing?(view: View): string;
  /** How far the match has come, such as its round. */
  progress(view: View, options: Options): string;
  /** A line of the game log. Empty for an event that is not worth one. */
  tell(event: Event, names: readonly string[]): string;
  /** For a controller, where `standing` does not say enough in mid-match. */
  status?(view: View, seat: Seat): string;
  /** For the podium: the figures that matter for a seat, or else who is on it if not the seats. */
  standing?(view: View, seat: Seat): string;
  finishers?(view: View): Finisher[];
  /** Under the podium, such as a chart. */
  Summary?(this: void, props: BoardProps<View, Options>): JSX.Element;
}

/** How the crowd is asked. The host makes a button of each choice. */
export interface BallotPaper {
  question: string;
  choices: ComponentChildren[];
  /** For the game's own style sheet. */
  className?: string;
}

export interface TurnScreen<
  View = object,
  Action = unknown,
  Event extends GameEvent = GameEvent,
  Secret = unknown,
>
  extends Screen<View, Event, unknown>, Choreography<View, Event> {
  readonly kind: "turn";
  /** A board that is painted. */
  makeScene?(this: void, stage: Stage, seats: readonly SeatLook[]): Scene<View, Event>;
  /** Or one of text and pictures, which needs no PixiJS. */
  Board?(this: void, props: BoardProps<View>): JSX.Element;
  /**
   * One thing at a time, large: the board has the whole stage, and gives it up to the controls or
   * the ballot while there is something to answer. The panel and the log are for screen readers.
   */
  readonly isShow?: true;
  /** As the rules have it, for a game in which anybody may move for all. */
  isOneForAll?(view: View): boolean;
  Controls(this: void, props: ControlsProps<View, Action, Secret>): JSX.Element;
  /** For a game with a ballot, and `mayVote` as its rules have it. */
  ballotPaper?(view: View, seats: readonly SeatView[]): BallotPaper;
  mayVote?(view: View, seat: Seat, choice: number): boolean;
}

/** A rectangle in the crafts' units, from its top left corner. */
export interface Area extends Size {
  x: number;
  y: number;
}

/**
 * How a game with `steerers` is played by everybody else. They tap or click a point, or move a sight
 * with whatever would steer, and press boost.
 */
export interface Tapping<Options = unknown, View extends LiveView = LiveView> {
  /** What is tapped, for a screen reader. */
  readonly surfaceName: string;
  /** On the button that taps, and after the name of the key that does. */
  readonly button: string;
  toTap(key: string): string;
  /** What the scene fits into the middle of a board of this size, as large as it can. */
  areaOf(view: View, options: Options, size: Size): Area;
  /** From 0 to 1, when a tap will count. */
  readiness(view: View, seat: Seat, options: Options): number;
  /** For a controller, which has no board: SVG shapes in the crafts' units, ten times a second. */
  Map(this: void, props: BoardProps<View, Options>): JSX.Element;
  /** Tells a seat what to aim at, and when it is soon to steer. */
  Note(this: void, props: BoardProps<View, Options> & { seat: Seat }): JSX.Element;
}

export interface LiveScreen<
  Options = unknown,
  View extends LiveView = LiveView,
  Event extends GameEvent = GameEvent,
> extends Screen<View, Event, Options> {
  readonly kind: "live";
  readonly motion: Motion<Options, View>;
  readonly hasBoost: boolean;
  readonly aids?: Aids<Options, View>;
  readonly tapping?: Tapping<Options, View>;
  /** With it, the scene may be handed a `ghost` in its frames. */
  loadGhostRace?(this: void): Promise<{ default: GhostRace<Options, View> }>;
  makeScene(stage: Stage, seats: readonly SeatLook[], options: Options): LiveScene<View, Event>;
  /** Text over the board, such as a countdown. */
  Overlay(this: void, props: BoardProps<View, Options>): JSX.Element | null;
}

/** A turn game with no board, only text and forms. */
export interface SheetScreen<
  View = object,
  Action = unknown,
  Event extends GameEvent = GameEvent,
> extends Screen<View, Event, unknown> {
  readonly kind: "sheet";
  Sheet(this: void, props: SheetProps<View, Action>): JSX.Element;
}

export type GameScreen = (TurnScreen | LiveScreen | SheetScreen) & {
  /** Given by the host to an added game's: it has thrown where no render would notice. */
  readonly isSpoilt?: { readonly value: boolean };
};
