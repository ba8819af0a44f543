import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameScreen } from "../../games/contract.ts";
import type { Playback } from "../../stage/playback.ts";
import { openStage, type Stage } from "../../stage/stage.ts";
import { text } from "../../text.ts";

export function Board(props: { screen: GameScreen; playback: Playback }): JSX.Element {
  const { screen, playback } = props;
  const host = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    let stage: Stage | undefined;
    let isWanted = true;
    async function open(element: HTMLElement): Promise<void> {
      stage = await openStage(element);
      if (isWanted) playback.attach(screen.makeScene(stage, playback.shown.peek().seats));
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
  }, [screen, playback]);

  return (
    <div class="board" ref={host}>
      {hasFailed && <p class="hint">{text.match.noBoard}</p>}
    </div>
  );
}
