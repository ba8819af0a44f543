import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../shared/games/contract.ts";
import type { SeatView } from "../../../shared/match/schema.ts";
import { openStage, type Stage } from "../../stage/stage.ts";
import { text } from "../../text.ts";
import type { SetScene } from "./play.ts";

interface Props {
  seats: readonly SeatView[];
  mine: readonly Seat[];
  onOpen: SetScene;
}

export function Board({ seats, mine, onOpen }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    let stage: Stage | undefined;
    let strike: (() => void) | undefined;
    let isWanted = true;
    const looks = seats.map(({ name, badge }, seat) => ({
      name,
      badge,
      isMine: mine.includes(seat),
    }));
    async function open(element: HTMLElement): Promise<void> {
      stage = await openStage(element);
      if (isWanted) strike = onOpen(stage, looks);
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
      strike?.();
      stage?.destroy();
    };
  }, [mine.join()]);

  return (
    <div class="board" ref={host}>
      {hasFailed && <p class="hint">{text.match.noBoard}</p>}
    </div>
  );
}
