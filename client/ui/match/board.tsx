import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../shared/games/contract.ts";
import type { GameScreen } from "../../games/contract.ts";
import type { Playback } from "../../stage/playback.ts";
import { openStage, type Stage } from "../../stage/stage.ts";
import { text } from "../../text.ts";

interface Props {
  screen: GameScreen;
  playback: Playback;
  mine: readonly Seat[];
}

export function Board({ screen, playback, mine }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    let stage: Stage | undefined;
    let isWanted = true;
    async function open(element: HTMLElement): Promise<void> {
      stage = await openStage(element);
      const looks = playback.shown
        .peek()
        .seats.map(({ name, badge }, seat) => ({ name, badge, isMine: mine.includes(seat) }));
      if (isWanted) playback.attach(screen.makeScene(stage, looks));
      else stage.destroy();
    }
    if (host.current) {
      open(host.current).catch((error: unknown) => {
        reportError(error);
        setFailed(true);
      });
    }
    return () => {
      isWanted = false;
      playback.attach(undefined);
      stage?.destroy();
    };
  }, [screen, playback, mine.join()]);

  return (
    <div class="board" ref={host}>
      {hasFailed && <p class="hint">{text.match.noBoard}</p>}
    </div>
  );
}
