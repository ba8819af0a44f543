import type { JSX } from "preact";
import { itemAt, range } from "#kit/rules";
import { ExhibitDrawing, Fitted, type BoardProps } from "#kit/screen";
import { labelAt } from "../rules/on-show.ts";
import type { LostView } from "../rules/view.ts";
import { Credit, CREDIT_HEIGHT } from "./credit.tsx";
import { Queue } from "./queue.tsx";
import { Reveal } from "./reveal.tsx";
import { LabelWords, Tag } from "./tag.tsx";
import { Wall } from "./wall.tsx";
import { nameOf, words } from "./words.ts";

const REPLAY_SECONDS = 4;

/** One drawing, which stays where it is while its labels are written, picked and revealed. */
export function Counter({ view, seats }: BoardProps<LostView>): JSX.Element {
  const { verdict, choices } = view;
  const artist = itemAt(view.artists, 0);
  return (
    <div class="lp-at-counter">
      <Wall count={1} footer={CREDIT_HEIGHT}>
        {(at, side) => (
          <>
            <div class="lp-paper">
              <ExhibitDrawing
                key={artist.seat}
                at={at}
                label={words.drawingBy(nameOf(artist.seat, seats))}
                replaySeconds={verdict ? 0 : REPLAY_SECONDS}
              />
            </div>
            <Credit artist={artist} seats={seats} width={side} />
          </>
        )}
      </Wall>
      {verdict ? (
        <Reveal key={view.key} view={view} verdict={verdict} seats={seats} />
      ) : (
        <>
          <Question key={view.key} choices={choices} />
          <div class="lp-counter">
            <Queue seats={seats} />
          </div>
        </>
      )}
    </div>
  );
}

/** Until the labels are in, there is a blank one. */
function Question({ choices }: { choices: number }): JSX.Element {
  return (
    <div class="lp-question">
      <h2 class="lp-sign">{choices > 0 ? words.guessing : words.labelling}</h2>
      {choices === 0 ? (
        <div class="lp-blank" aria-hidden="true">
          <Tag>?</Tag>
        </div>
      ) : (
        // A cell of a grid is laid out with all the others, at each size that is tried.
        <div>
          <Fitted largest={2}>
            <ul>
              {range(choices).map((choice) => (
                <li key={choice} style={{ "--turn": choice / choices }}>
                  <Tag>
                    <LabelWords at={labelAt(choice)} />
                  </Tag>
                </li>
              ))}
            </ul>
          </Fitted>
        </div>
      )}
    </div>
  );
}
