import "./board.css";
import type { JSX } from "preact";
import type { Seat } from "#kit/rules";
import { Face, Fitted, type BoardProps } from "#kit/screen";
import { loneIn } from "../rules/scoring.ts";
import type { ShowView } from "../rules/view.ts";
import { verdictOn } from "../text/tell.ts";
import { Stranger } from "./stranger.tsx";
import { PitchWords } from "./pitch-words.tsx";
import { Sofa } from "./sofa.tsx";
import { useSounds } from "./sounds.ts";
import { Standings } from "./standings.tsx";
import { namesOf, words } from "./words.ts";

type Props = BoardProps<ShowView>;

/** With more nominees than this, the board has room only for their catches. */
const MOST_IN_FULL = 6;

export function Board(props: Props): JSX.Element {
  const { beat } = props.view;
  useSounds(props.view);
  const Scene = beat === "standings" ? Standings : beat === "ballot" ? Nominees : Studio;
  return (
    <div class="yb-stage" data-beat={beat}>
      {beat !== "over" && <Scene {...props} />}
    </div>
  );
}

function Studio({ view, seats }: Props): JSX.Element {
  const { beat, round, number, language, sides, score } = view;
  const isWriting = view.phase === "write";
  const stars = starsOf(view);
  const caption = captionOf({ view, seats });
  const subject = `${round} ${number} ${isWriting}`;
  return (
    <div class="yb-studio">
      <div class="yb-podium" aria-hidden="true" data-stars={stars.length}>
        <div class="stars">
          {stars.length === 0 && <Stranger />}
          {stars.map((seat) => (
            <Face
              key={seat}
              badge={seats[seat]?.badge ?? 0}
              face={seats[seat]?.face}
              presence={seats[seat]?.presence}
              mood={score ? (score.earned > 0 ? "cheering" : "sulking") : "yes"}
            />
          ))}
        </div>
        <div class="desk">
          {score ? (
            <b class="yb-price">+{score.earned}</b>
          ) : beat === "prize" ? (
            <b class="yb-price">{words.ha}</b>
          ) : (
            <span class="on-air">{words.onAir}</span>
          )}
        </div>
      </div>
      <section key={subject} class="yb-card">
        <p class="tab">{tabOf(view)}</p>
        <Fitted largest={isWriting ? 3.6 : 3} subject={subject}>
          {isWriting ? (
            <>
              <h2 class="yb-catch">{words.writing}</h2>
              <p class="yb-offer">{words.aim}</p>
            </>
          ) : (
            <h2>
              <PitchWords at={0} language={language} />
            </h2>
          )}
        </Fitted>
        {view.isStock && <p class="tab stock">{words.stock}</p>}
      </section>
      <Sofa view={view} seats={seats} away={stars} />
      {number > 0 && (
        <>
          <Sign side="yes" count={beat === "vote" ? undefined : sides.yes.length} />
          <Sign side="no" count={beat === "vote" ? undefined : sides.no.length} />
        </>
      )}
      <div key={caption} class="yb-caption">
        <Fitted largest={1.9} subject={caption}>
          <p>{caption}</p>
        </Fitted>
      </div>
    </div>
  );
}

function starsOf({ beat, prizes, authors }: ShowView): Seat[] {
  return beat === "prize" ? (prizes.at(-1)?.wits ?? []) : authors;
}

function tabOf({ beat, prizes, number, count, round, rounds }: ShowView): string {
  const prize = beat === "prize" && prizes.at(-1);
  if (prize) return words.votes(prize.votes, prize.isByLot);
  return number > 0 ? words.deal(number, count) : words.round(round, rounds);
}

function captionOf({ view, seats }: Pick<Props, "view" | "seats">): string {
  const { beat, sides, score } = view;
  const lone = loneIn(sides);
  if (score) return verdictOn(words, score);
  if (beat === "author") return words.by(namesOf(view.authors, seats));
  if (beat === "prize") return words.funniestBy(namesOf(starsOf(view), seats));
  if (beat === "lone" && lone !== undefined) {
    return words.lone(seats[lone]?.name ?? "", sides.yes.includes(lone));
  }
  return beat === "split" ? words.closed : beat === "vote" ? words.wouldYou : words.standingBy;
}

function Sign({ side, count }: { side: "yes" | "no"; count: number | undefined }): JSX.Element {
  return (
    <p class={`yb-sign ${side}`}>
      {words[side]} {count !== undefined && <b key={count}>{count}</b>}
    </p>
  );
}

function Nominees({ view }: Props): JSX.Element {
  const { nominees, language, round } = view;
  return (
    <div class="yb-nominees">
      <h2 class="yb-neon">{words.whichFunniest}</h2>
      <Fitted largest={1.8} subject={String(round)}>
        <ul data-many={nominees.length > 3}>
          {nominees.map((_, at) => (
            <li key={at} style={{ "--turn": at / nominees.length }}>
              <PitchWords at={at} language={language} hasOffer={nominees.length <= MOST_IN_FULL} />
            </li>
          ))}
        </ul>
      </Fitted>
    </div>
  );
}
