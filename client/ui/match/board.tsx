import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { drawingIn } from "../../../shared/faces.ts";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { SeatView } from "../../../shared/match/schema.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { isPassing, keepTrying } from "../../net/retry.ts";
import { loadCode } from "../../net/scripts.ts";
import { openStage, type OpenStage } from "../../kit/stage/stage.ts";
import { withDrawing } from "../../party-faces.ts";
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

  const faces = seats.map(({ badge, face }) => withDrawing(badge, face));
  const painted = useRef(faces);
  // A board is painted once. Only a drawing that is taken away is worth the break of painting again.
  painted.current = faces.map((face, seat) => {
    const old = painted.current[seat] ?? face;
    return drawingIn(old) && !drawingIn(face) ? face : old;
  });

  useEffect(() => {
    let stage: OpenStage | undefined;
    let strike: (() => void) | undefined;
    let isWanted = true;
    const looks = seats.map(({ name, badge }, seat) => ({
      name,
      badge,
      face: painted.current[seat],
      isMine: mine.includes(seat),
    }));
    async function open(element: HTMLElement): Promise<void> {
      stage = await openStage(element);
      if (isWanted) strike = onOpen(stage, looks);
      else stage.destroy();
    }
    const element = host.current;
    if (!element) return undefined;
    // PixiJS downloads its renderer only now.
    const stopTrying = keepTrying<Refused | void>(
      () => loadCode(() => open(element)),
      (outcome) => setFailed(isRefused(outcome) && !isPassing(outcome.refusal)),
    );
    return () => {
      isWanted = false;
      stopTrying();
      strike?.();
      stage?.destroy();
    };
  }, [mine.join(), painted.current.join()]);

  return (
    <div class="board" ref={host}>
      {hasFailed && <p class="hint">{text.match.noBoard}</p>}
    </div>
  );
}
