import type { JSX } from "preact";
import type { Seat } from "../../shared/games/contract.ts";
import type { GameEvent } from "../../shared/games/events.ts";
import type { SeatView } from "../../shared/match/schema.ts";
import type { Choreography } from "../stage/playback.ts";
import type { MakeScene } from "../stage/scene.ts";

export interface PanelProps<View> {
  view: View;
  seats: readonly SeatView[];
  /** The seats that are played from this screen. */
  mine: readonly Seat[];
}

export interface ControlsProps<View, Action> {
  view: View;
  seat: Seat;
  /** False while the seat has nothing to decide, or its decision is on its way. */
  isDue: boolean;
  act: (action: Action) => void;
}

export interface ChartData {
  title: string;
  /** By seat: a value for each step of the match. */
  series: readonly (readonly number[])[];
  /** The number of the first step. 0 by default. */
  firstStep?: number;
}

/** All that the match page needs to show one game. */
export interface GameScreen<
  View = object,
  Action = unknown,
  Event extends GameEvent = GameEvent,
> extends Choreography<View, Event> {
  makeScene(...parts: Parameters<MakeScene<View, Event>>): ReturnType<MakeScene<View, Event>>;
  /** How everybody stands, as text. */
  Panel(this: void, props: PanelProps<View>): JSX.Element;
  Controls(this: void, props: ControlsProps<View, Action>): JSX.Element;
  /** What the options of this match come to, in sentences. Said when it starts. */
  briefing?(view: View): string;
  /** How far the match has come, such as its round. */
  progress(view: View): string;
  /** A line of the game log. */
  tell(event: Event, names: readonly string[]): string;
  /** The figures that matter, for the podium. */
  standing(view: View, seat: Seat): string;
  chart?(view: View): ChartData;
}
