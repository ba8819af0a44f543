import "./gallery.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { itemAt } from "#kit/rules";
import { ExhibitDrawing, ExhibitWords, Fitted, type BoardProps } from "#kit/screen";
import { captionAt, hungAt } from "../rules/on-show.ts";
import type { LostView } from "../rules/view.ts";
import { Credit, CREDIT_HEIGHT } from "./credit.tsx";
import { Tag } from "./tag.tsx";
import { Wall } from "./wall.tsx";
import { nameOf, words } from "./words.ts";

const SPOTLIGHT_MS = 4000;
const REPLAY_SECONDS = 2;
const CAPTION_HEIGHT = 4;

/** Every drawing, and one after another of them large. */
export function Gallery({ view: { choices, doodlers } }: BoardProps<LostView>): JSX.Element {
  const [lit, setLit] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLit((at) => (at + 1) % choices), SPOTLIGHT_MS);
    return () => clearInterval(timer);
  }, [choices]);
  return (
    <div class="lp-gallery">
      <h2 class="lp-sign">{words.whichFunniest}</h2>
      <Wall count={1} footer={CAPTION_HEIGHT}>
        {() => <Captioned key={lit} choice={lit} label={words.aDrawing} />}
      </Wall>
      <Wall count={choices + doodlers.length}>
        {(choice, side) => (
          <div class="lp-paper" data-lit={choice === lit} data-doodle={choice >= choices}>
            <ExhibitDrawing at={hungAt(choice)} label={words.aDrawing} />
            {choice >= choices && <span class={side > 3 ? "lp-name" : "unseen"}>{words.bot}</span>}
          </div>
        )}
      </Wall>
    </div>
  );
}

export function Prize({ view: { prize }, seats }: BoardProps<LostView>): JSX.Element {
  return (
    <div class="lp-prize">
      <h2 class="lp-sign">
        {words.funniest} · {words.votes(itemAt(prize, 0).votes)}
      </h2>
      <Wall count={prize.length} footer={CAPTION_HEIGHT + CREDIT_HEIGHT}>
        {(at, side) => {
          const { seat } = itemAt(prize, at);
          return (
            <>
              <Captioned choice={at} label={words.drawingBy(nameOf(seat, seats))} />
              <Rosette />
              <Credit artist={{ seat, isBot: false }} seats={seats} width={side} mood="cheering" />
            </>
          );
        }}
      </Wall>
    </div>
  );
}

function Captioned({ choice, label }: { choice: number; label: string }): JSX.Element {
  return (
    <>
      <div class="lp-paper">
        <ExhibitDrawing at={hungAt(choice)} label={label} replaySeconds={REPLAY_SECONDS} />
      </div>
      <div class="lp-meant" style={{ height: `${CAPTION_HEIGHT}em` }}>
        <Fitted largest={1.4}>
          <Tag>
            <ExhibitWords at={captionAt(choice)} />
          </Tag>
        </Fitted>
      </div>
    </>
  );
}

function Rosette(): JSX.Element {
  return (
    <svg class="lp-rosette" viewBox="0 0 100 140" aria-hidden="true">
      <path d="m30 70-16 60 20-10 12 16 10-62zm40 0 16 60-20-10-12 16-10-62z" fill="#8f1d17" />
      <circle cx="50" cy="50" r="42" fill="#d23a2e" />
      <circle
        cx="50"
        cy="50"
        r="40"
        fill="none"
        stroke="#d23a2e"
        stroke-width="16"
        stroke-dasharray="0 15.7"
        stroke-linecap="round"
      />
      <circle cx="50" cy="50" r="29" fill="#ffcf5a" stroke="#2b1d12" stroke-width="3" />
      <path
        d="M35 44q5-8 10 0m10 0q5-8 10 0M36 53h28q-2 15-14 15T36 53z"
        fill="none"
        stroke="#2b1d12"
        stroke-width="3.5"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
