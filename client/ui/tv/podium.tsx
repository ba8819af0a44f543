import "./podium.css";
import type { JSX } from "preact";
import type { Finisher } from "../../kit/contract.ts";
import { shorten } from "../../kit/parts/measure.ts";
import { useArrival } from "../../parts/focus.ts";
import { text } from "../../text.ts";
import { Confetti, Placing, useFanfare, type ResultProps } from "../party/result.tsx";
import { hasSuspense, podiumOf } from "../party/placings.ts";
import { useResultIsUp } from "./linger.ts";
import { Name } from "./name.tsx";
import { verdictOn } from "./verdict.ts";
import { words } from "./words.ts";

const MOST_ON_TOP_STEP = 8;
const MOST_ALSO_RANS = 4;
/** In em. */
const NAME_WIDTH = { step: 5.6, topStep: 4.6, alsoRan: 6 };

/** A result for the whole room: the few who matter, large. Everybody's place is on the phones. */
export function TvResult(props: ResultProps): JSX.Element {
  const { status, finishers, isDraw, remark, summary, alarm, children } = props;
  const heading = useArrival();
  const isFinished = status === "finished";
  const { winners, onPodium, alsoRans, isCrowded } = podiumOf(finishers);
  useFanfare(finishers);
  useResultIsUp();

  const line = (width: number) => (finisher: Finisher) => (
    <Placing key={finisher.name} finisher={withShortWords(finisher, width)} among={finishers}>
      <Name name={finisher.name} width={width} />
    </Placing>
  );
  // Last place is always one of those who matter.
  const skipped = Math.max(0, alsoRans.length - MOST_ALSO_RANS);
  const lastShown = MOST_ALSO_RANS - 1;
  const unseenWinners = onPodium.length - MOST_ON_TOP_STEP;
  const verdict = isDraw ? text.modes.draw : verdictOn(winners);
  return (
    <section class="result" aria-label={text.match.result} data-revealing={hasSuspense(finishers)}>
      {winners.length > 0 && <Confetti />}
      <h2 tabIndex={-1} ref={heading}>
        {isFinished ? verdict : text.match.abandoned}
      </h2>
      {hasSuspense(finishers) && (
        <p class="drumroll" aria-hidden="true">
          {words.drumroll}
        </p>
      )}
      {alarm}
      {remark}
      {!isFinished && <p>{text.match.noWinner}</p>}
      {isFinished && (
        <div class="tv-placings">
          {onPodium.length > 0 && (
            <ol class={isCrowded ? "top-step" : "podium"}>
              {onPodium
                .slice(0, MOST_ON_TOP_STEP)
                .map(line(isCrowded ? NAME_WIDTH.topStep : NAME_WIDTH.step))}
              {unseenWinners > 0 && <li class="more">{words.others(unseenWinners)}</li>}
            </ol>
          )}
          {alsoRans.length > 0 && (
            <ol class="also-ran">
              {alsoRans.slice(0, lastShown).map(line(NAME_WIDTH.alsoRan))}
              {skipped > 0 && <li class="more">{words.others(skipped)}</li>}
              {alsoRans.slice(lastShown + skipped).map(line(NAME_WIDTH.alsoRan))}
            </ol>
          )}
        </div>
      )}
      {isFinished && <div class="summary">{summary}</div>}
      <div class="row">{children}</div>
    </section>
  );
}

/** A standing may hold what somebody typed, such as a mower's brand. */
function withShortWords(finisher: Finisher, width: number): Finisher {
  const standing = finisher.standing.replace(/\S+/g, (word) => shorten(word, width + 1));
  return { ...finisher, standing };
}
