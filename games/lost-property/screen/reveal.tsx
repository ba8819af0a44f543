import "./reveal.css";
import type { JSX } from "preact";
import type { Seat } from "#kit/rules";
import { Fitted, shorten, type Mood, type SeatView } from "#kit/screen";
import type { Verdict } from "../rules/points.ts";
import { labelAt } from "../rules/on-show.ts";
import type { LostView } from "../rules/view.ts";
import { Crowd } from "./crowd.tsx";
import { SOUNDS } from "./sounds.ts";
import { useSteps } from "./steps.ts";
import { LabelWords, Tag } from "./tag.tsx";
import { nameOf, words } from "./words.ts";

/** More are counted in the caption. Their names are under their faces. */
const MOST_NAMED = 3;
const NAME_WIDTH = 8;

interface Props {
  view: LostView;
  verdict: Verdict;
  seats: readonly SeatView[];
}

/** A label, who picked it, a stamp, and who gains. Until the stamp, a lie looks like the truth. */
export function Reveal({ view, verdict, seats }: Props): JSX.Element {
  const { choice, makers, pickers, makerPoints, pickerPoints } = verdict;
  const kind = view.beat === "truth" ? "truth" : "lie";
  const steps = useSteps([
    { seconds: 0.6, sound: SOUNDS.footsteps },
    { seconds: 1.9, sound: SOUNDS.stamp },
    { seconds: 2.6, sound: kind === "truth" ? SOUNDS.whistle : SOUNDS.snigger },
  ]);
  const [arePickersIn, isStamped, isTold] = [steps > 0, steps > 1, steps > 2];
  const stamped: Mood = kind === "truth" ? "cheering" : isTold ? "sulking" : "caught";
  const isByBots = makers.every(({ isBot }) => isBot);
  const isStock = kind === "lie" && isByBots;
  const proud: Mood = isByBots ? "ready" : "cheering";
  return (
    <>
      <div
        class="lp-reveal"
        data-kind={isStamped ? kind : undefined}
        data-few={Math.max(makers.length, pickers.length) <= MOST_NAMED}
      >
        <h2>
          <Fitted largest={2.4}>
            <Tag>
              <LabelWords at={labelAt(choice)} />
            </Tag>
          </Fitted>
        </h2>
        <p class="lp-verdict">
          {isTold && isStock && <span class="lp-name">{words.stock}</span>}
          {isStamped && <strong>{words.stamps[kind]}</strong>}
        </p>
        {isTold && (
          <div class="lp-party makers">
            <Crowd
              who={makers.map(({ seat }) => seat)}
              seats={seats}
              moodOf={() => (pickers.length > 0 ? proud : "sulking")}
            />
            <Gain points={makerPoints} />
          </div>
        )}
        {arePickersIn && pickers.length > 0 && (
          <div class="lp-party pickers">
            <Crowd who={pickers} seats={seats} moodOf={() => (isStamped ? stamped : "ready")} />
            <Gain points={isTold ? pickerPoints : 0} />
          </div>
        )}
      </div>
      <div class="lp-counter">
        {isTold && (
          <Fitted largest={1.7}>
            <p class="lp-caption">{captionOf({ view, verdict, seats })}</p>
          </Fitted>
        )}
      </div>
    </>
  );
}

function Gain({ points }: { points: number }): JSX.Element {
  return <p class="lp-gain">{points > 0 && <b>{words.gain(points)}</b>}</p>;
}

function captionOf({ view, verdict: { makers, pickers }, seats }: Props): string {
  const named = (who: Seat[]): string[] =>
    who.length > MOST_NAMED
      ? [words.people(who.length)]
      : who.map((seat) => shorten(nameOf(seat, seats), NAME_WIDTH));
  const writers = makers.map(({ seat }) => seat);
  if (view.beat === "lie") return words.fooled(named(writers), named(pickers));
  if (pickers.length > 0) return words.found(named(pickers));
  return view.choices > 1 ? words.unclaimed : words.unlabelled;
}
