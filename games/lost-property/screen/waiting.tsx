/** What the room sees while its people draw and write. */
import type { JSX } from "preact";
import { itemAt } from "#kit/rules";
import { ExhibitDrawing, type BoardProps } from "#kit/screen";
import type { LostView } from "../rules/view.ts";
import { Credit, CREDIT_HEIGHT } from "./credit.tsx";
import { Queue } from "./queue.tsx";
import { Tag } from "./tag.tsx";
import { Wall } from "./wall.tsx";
import { nameOf, words } from "./words.ts";

const REPLAY_SECONDS = 5;

export function Drawing({ view, seats }: BoardProps<LostView>): JSX.Element {
  const done = view.beat === "draw" ? seats.filter(({ isDue }) => !isDue).length : 0;
  return (
    <div class="lp-drawing">
      <header>
        <p class="lp-sign">{words.title}</p>
        <h2>
          <Tag>{words.drawing}</Tag>
        </h2>
      </header>
      <Queue seats={seats} />
      <p class="lp-counter">{words.handedIn(done, seats.length)}</p>
    </div>
  );
}

/** In a big room, where several drawings are labelled at once. */
export function Labelling({ view, seats }: BoardProps<LostView>): JSX.Element {
  const { artists } = view;
  return (
    <div class="lp-labelling" key={view.key}>
      <h2 class="lp-sign">{words.labellingMany}</h2>
      <Wall count={artists.length} footer={CREDIT_HEIGHT}>
        {(at, side) => (
          <>
            <div class="lp-paper">
              <ExhibitDrawing
                at={at}
                label={words.drawingBy(nameOf(itemAt(artists, at).seat, seats))}
                replaySeconds={REPLAY_SECONDS}
              />
            </div>
            <Credit artist={itemAt(artists, at)} seats={seats} width={side} />
          </>
        )}
      </Wall>
      <div class="lp-counter">
        <Queue seats={seats} />
      </div>
    </div>
  );
}
