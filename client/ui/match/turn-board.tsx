import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { GameScreen, TurnScreen } from "../../kit/contract.ts";
import type { Playback } from "../../kit/stage/playback.ts";
import { Board } from "./board.tsx";
import type { SceneProps, SetScene } from "./play.ts";

interface Props extends SceneProps<TurnScreen> {
  mine: readonly Seat[];
  /** Of a replay. */
  speed?: ReadonlySignal<number>;
}

/** A turn game's scene if it has one, and otherwise its board of plain elements. */
export function TurnBoard(props: Props): JSX.Element {
  const { playback, screen, mine, speed } = props;
  const { makeScene } = screen;
  if (!makeScene) return <PlainBoard {...props} />;

  const setScene: SetScene = (stage, looks) => {
    playback.attach(makeScene(stage, looks));
    const stopFollowing = speed?.subscribe((it) => stage.setTempo(it));
    return () => {
      stopFollowing?.();
      playback.attach(undefined);
    };
  };
  return <Board seats={playback.shown.value.seats} mine={mine} onOpen={setScene} />;
}

function PlainBoard({ playback, screen, options, mine, speed }: Props): JSX.Element {
  const { view, seats } = playback.shown.value;
  usePace(playback, screen, speed);
  return (
    <div class="board plain">
      {screen.Board && <screen.Board view={view} options={options} seats={seats} mine={mine} />}
    </div>
  );
}

/** Has events take their time where no scene plays them. */
export function usePace(
  playback: Playback,
  screen: GameScreen,
  speed?: ReadonlySignal<number>,
): void {
  useEffect(() => {
    if (screen.kind !== "turn") return undefined;
    playback.attach({
      show: () => undefined,
      async play(event) {
        const ms = screen.pace(event) / (speed?.peek() ?? 1);
        if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
      },
    });
    return () => playback.attach(undefined);
  }, [playback]);
}
