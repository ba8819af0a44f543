import "./honours.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefused } from "../../../../shared/refusal.ts";
import type { Finisher } from "../../../kit/contract.ts";
import { prefersCalm } from "../../../kit/stage/motion.ts";
import { loadCode } from "../../../net/scripts.ts";
import { Dialog } from "../../../parts/dialog.tsx";
import { useLoaded } from "../../../parts/hooks.ts";
import { after } from "../../../stoppable.ts";
import { text } from "../../../text.ts";
import { Awards } from "./awards.tsx";
import { loadHonours, type Moment } from "./load.ts";
import type { Screening, ScreeningProps } from "../screening.tsx";

/** By then the podium and the awards have been seen. */
const MOMENT_AFTER_MS = 11_000;

interface Props extends ScreeningProps {
  /** To import it here would cut the boards' code into more files, which every match fetches. */
  Screening: typeof Screening;
}

/** The awards and the best moment of a match that was played to its end. */
export function Honours({
  finishers,
  ...props
}: Props & { finishers: readonly Finisher[] }): JSX.Element | null {
  const { play, ending } = props;
  const honoured = useLoaded(() => loadCode(() => loadHonours(ending)), [ending]);
  if (!honoured || isRefused(honoured)) return null;

  const { awards, moment } = honoured;
  const recipients =
    ending.record.result?.entrants?.map((name) => finishers.find((it) => it.name === name)) ??
    play.playback.shown.peek().seats;
  const isOnTv = play.role === "tv";
  const list = awards.length > 0 && <Awards {...{ awards, recipients, isOnTv }} />;
  if (isOnTv) {
    return (
      <>
        {list && <div class="awards-wing">{list}</div>}
        {moment && <MomentOnTv {...props} moment={moment} />}
      </>
    );
  }
  return (
    <>
      {list}
      {/* A replay's page has its own controls for this. */}
      {play.role !== "replay" && <SecondLooks {...props} moment={moment} />}
    </>
  );
}

/** It plays once, by itself, in the podium's place. */
function MomentOnTv(props: Props & { moment: Moment }): JSX.Element | null {
  const [isOn, setOn] = useState(false);
  useEffect(() => after(MOMENT_AFTER_MS, () => setOn(!prefersCalm() && !document.hidden)), []);
  if (!isOn) return null;
  return (
    <section class="best-moment" aria-label={text.replay.bestMoment}>
      <p>
        <strong>{text.replay.bestMoment}</strong> {props.moment.caption}
      </p>
      <props.Screening {...props} onEnd={() => setOn(false)} />
    </section>
  );
}

function SecondLooks(props: Props & { moment: Moment | undefined }): JSX.Element | null {
  const { screen } = props.play;
  const [open, setOpen] = useState<"bestMoment" | "finalBoard">();
  const moment = open === "bestMoment" ? props.moment : undefined;
  const close = (): void => setOpen(undefined);
  if (screen.kind === "sheet") return null;
  // A show's stage is empty by the end.
  const hasBoard =
    screen.kind === "live" || (!screen.isShow && !!(screen.makeScene ?? screen.Board));
  return (
    <div class="second-looks">
      {props.moment && (
        <button type="button" onClick={() => setOpen("bestMoment")}>
          {text.replay.bestMoment}
        </button>
      )}
      {hasBoard && (
        <button type="button" onClick={() => setOpen("finalBoard")}>
          {text.replay.finalBoard}
        </button>
      )}
      {open && (
        <Dialog title={text.replay[open]} isWide onClose={close}>
          {moment?.caption && <p class="hint">{moment.caption}</p>}
          <props.Screening {...props} moment={moment} onEnd={close} />
        </Dialog>
      )}
    </div>
  );
}
