import "./plate.css";
import { itemAt, range } from "game-night/rules";
import { ActionButton, defineScreen, SeatTable, sentencesOf } from "game-night/screen";
import type en from "./en.ts";
import type { Helping, Plate, Take } from "./rules.ts";

const words = sentencesOf<typeof en>("last-biscuit");

export default defineScreen<Plate, Take, Helping>({
  progress: ({ left }) => words.left(left),
  tell: ({ seat, count }, names) => words.took(itemAt(names, seat), count),
  Board: ({ view }) => (
    <div class="biscuit-plate" role="img" aria-label={words.left(view.left)}>
      {range(view.left).map((at) => (
        <span key={at} />
      ))}
    </div>
  ),
  Panel: ({ view, ...table }) => (
    <SeatTable {...table} headings={[words.eaten]} cells={(seat) => [view.eaten[seat]]} />
  ),
  Controls: ({ isDue, act }) => (
    <>
      {[1, 2, 3].map((count) => (
        <ActionButton
          key={count}
          isMain={count === 1}
          shortcut={String(count)}
          isEnabled={isDue}
          onPress={() => act({ count })}
        >
          {words.take(count)}
        </ActionButton>
      ))}
    </>
  ),
});
