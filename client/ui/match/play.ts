/** What the parts that play a game, or its replay, have in common. */
import type { ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import type { LiveView } from "../../../shared/kit/contract.ts";
import type { GameEvent } from "../../../shared/kit/events.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { GameScreen, LiveScreen } from "../../kit/contract.ts";
import type { MatchConnection } from "../../net/match-connection.ts";
import type { Frame } from "../../kit/stage/live-scene.ts";
import type { Choreography, Playback } from "../../kit/stage/playback.ts";
import type { SeatLook } from "../../kit/stage/scene.ts";
import type { OpenStage } from "../../kit/stage/stage.ts";

/** The text round a live board is brought up to date this often, and whenever something happens. */
const TEXT_EVERY_MS = 100;
/** A table of bots answers all at once, with a patch each. One render does for several of those. */
const BURST_MS = 50;

/** `replay` turns into one when the match is over. Otherwise it is an ordinary screen. */
export type Role = "tv" | "controller" | "replay";

/** What the match page hands to the part that plays a game. That part feeds the playback. */
export interface PlayProps<Screen> {
  connection: MatchConnection;
  playback: Playback;
  screen: Screen;
  options: unknown;
  role: Role | undefined;
  /** The how-to-play card. */
  help: { isOpen: boolean; close: () => void };
}

/** What a scene needs, which has no room behind it in a club's replay. */
export type SceneProps<Screen> = Pick<PlayProps<Screen>, "playback" | "screen" | "options">;

/** Puts a scene on the stage, and returns a way to take it off. */
export type SetScene = (stage: OpenStage, looks: readonly SeatLook[]) => () => void;
export type Draw = (frame: Frame<LiveView>) => void;

/** While the scene is up, `draw` holds the way to give it a frame. */
export function liveScene(
  { playback, screen, options }: SceneProps<LiveScreen>,
  draw: RefObject<Draw | undefined>,
): SetScene {
  return (stage, looks) => {
    const scene = screen.makeScene(stage, looks, options);
    draw.current = (frame) => stage.drawNow(() => scene.draw(frame));
    draw.current({ view: playback.shown.peek().view as LiveView, lead: 0, seconds: 0 });
    playback.attach({ show: () => undefined, play: async (event) => scene.react(event) });
    return () => {
      draw.current = undefined;
      playback.attach(undefined);
    };
  };
}

type MatchState = ReadonlySignal<MatchView | undefined>;

/** For a state that changes many times a second. Returns a way to stop. */
export function feedSparingly(state: MatchState, playback: Playback): () => void {
  const hasNews = ({ eventCount }: MatchView): boolean =>
    eventCount !== playback.shown.peek().eventCount;
  return feed(state, playback, TEXT_EVERY_MS, hasNews);
}

/** For a turn game, whose patches are shown at once unless they come in a burst. */
export function feedInBursts(state: MatchState, playback: Playback): () => void {
  // A tab in the background may get a timer only once a minute.
  return feed(state, playback, BURST_MS, () => document.hidden);
}

function feed(
  state: MatchState,
  playback: Playback,
  everyMs: number,
  isUrgent: (match: MatchView) => boolean,
): () => void {
  let fedAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = state.subscribe((match) => {
    if (!match) return;
    const take = (): void => {
      fedAt = performance.now();
      playback.take(match);
    };
    clearTimeout(timer);
    const wait = fedAt + everyMs - performance.now();
    if (wait <= 0 || isUrgent(match)) take();
    else timer = setTimeout(take, wait);
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

/** Only a turn game's events take time of their own. */
export function choreographyOf(screen: GameScreen): Choreography<object, GameEvent> {
  if (screen.kind === "turn") return screen;
  return { events: screen.events, pace: () => 0, follow: (view) => view };
}
