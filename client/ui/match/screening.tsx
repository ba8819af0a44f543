import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { GameEvent } from "../../../shared/kit/events.ts";
import { sum } from "../../../shared/lists.ts";
import type { Replay } from "../../../shared/match/replay.ts";
import type { GameScreen } from "../../kit/contract.ts";
import { Exhibits } from "../../kit/parts/exhibit.tsx";
import { Playback } from "../../kit/stage/playback.ts";
import type { Scene } from "../../kit/stage/scene.ts";
import { useOpened } from "../../parts/hooks.ts";
import { after } from "../../stoppable.ts";
import { Board } from "./board.tsx";
import type { Ending } from "./ending.ts";
import { useExhibits } from "./exhibits.ts";
import { isScreening } from "./on-stage.ts";
import { choreographyOf, feedSparingly, liveScene, type Draw, type PlayProps } from "./play.ts";
import { Projector } from "./projector.ts";
import { TurnBoard } from "./turn-board.tsx";
import type { Moment } from "./honours/load.ts";

/** The board stands still for this long before a moment, and at least this long after it. */
const BEAT_MS = 1000;
/** A longer moment, such as a whole round of turns, is played faster. */
const LONGEST_MS = 5000;
const FASTEST = 3;

export interface ScreeningProps {
  play: PlayProps<GameScreen>;
  ending: Ending;
  replay: Replay;
  hiddenKeys: readonly string[] | undefined;
}

/** A board takes a while to open, and a moment must not be over by then. */
class StagedPlayback extends Playback {
  readonly isStaged = signal(false);
  /** It has come to the kind of event that it ends before, and stays as it is. */
  readonly isHeld = signal(false);
  endsBefore: string | undefined;

  override attach(scene: Scene<object, GameEvent> | undefined): void {
    super.attach(
      scene && {
        show: (view, due) => scene.show(view, due),
        play: (event) => (event.kind === this.endsBefore ? this.#hold() : scene.play(event)),
      },
    );
    this.isStaged.value = scene !== undefined;
  }

  #hold(): Promise<void> {
    this.isHeld.value = true;
    return new Promise(() => undefined);
  }
}

/** A second board, which leaves the page's own at the end. Without a moment it shows that end. */
export function Screening(
  props: ScreeningProps & { moment?: Moment; onEnd: () => void },
): JSX.Element {
  const { play, ending, replay, hiddenKeys, moment, onEnd } = props;
  const { screen } = play;
  const draw = useRef<Draw>(undefined);
  const playback = useMemo(
    () => new StagedPlayback(choreographyOf(screen), play.playback.shown.peek()),
    [],
  );
  const projector = useOpened(() => {
    const made = new Projector(replay, playback, (frame) => draw.current?.(frame), moment?.to);
    playback.endsBefore = moment?.endsBefore;
    if (moment) made.jumpTo(moment.from);
    if (moment) made.speed.value = speedFor(screen, moment);
    return made;
  }, []);
  useEffect(() => feedSparingly(projector.state, playback), []);
  useEffect(() => {
    isScreening.value = true;
    return () => (isScreening.value = false);
  }, []);

  const isStaged = playback.isStaged.value;
  const isAtRest = playback.isHeld.value || (!projector.isPlaying.value && !playback.playing.value);
  const hasArrived = !!moment && projector.position.value >= projector.end;
  useEffect(() => {
    if (!moment || !isStaged || !isAtRest) return undefined;
    return hasArrived
      ? after(BEAT_MS + projector.showSeconds * 1000, onEnd)
      : after(BEAT_MS, () => projector.toggle());
  }, [isStaged, isAtRest, hasArrived]);

  const match = playback.shown.value;
  const own = { ...play, playback };
  return (
    <Exhibits.Provider value={useExhibits(match, ending, hiddenKeys).now}>
      <div class="screening">
        {screen.kind === "turn" && (
          <TurnBoard {...own} screen={screen} mine={[]} speed={projector.speed} />
        )}
        {screen.kind === "live" && (
          <Board seats={match.seats} mine={[]} onOpen={liveScene({ ...own, screen }, draw)} />
        )}
      </div>
    </Exhibits.Provider>
  );
}

function speedFor(screen: GameScreen, { events }: Moment): number {
  const ms = screen.kind === "turn" ? sum(events.map((event) => screen.pace(event))) : 0;
  return Math.min(FASTEST, Math.max(1, ms / LONGEST_MS));
}
