import "./standings.css";
import type { JSX } from "preact";
import { itemAt, placesOf, range } from "#kit/rules";
import { Face, shorten, useSize, type BoardProps, type Size } from "#kit/screen";
import type { LostView } from "../rules/view.ts";
import { bestCell, em } from "./packing.ts";
import { words } from "./words.ts";

/** In em of a row's own text. */
const ROW = { height: 1.6, leastWidth: 13, fairWidth: 16, mostWidth: 20, besideName: 7.9 };
const LARGEST = 2;

/** A departures board, which flips from the last place to the first. */
export function Standings(props: BoardProps<LostView>): JSX.Element {
  const [ref, room] = useSize();
  return (
    <div class="lp-standings">
      <h2 class="lp-sign">{words.standings}</h2>
      <div ref={ref}>{room && <Rows {...props} room={room} />}</div>
    </div>
  );
}

/** Once the text can be read, names get more letters before it gets larger. */
function sizeIn({ width, height }: Size): number {
  const forNames = Math.max(1, width / ROW.fairWidth);
  return Math.min(height / ROW.height, width / ROW.leastWidth, forNames, LARGEST);
}

function Rows({
  view: { scores },
  seats,
  room,
}: BoardProps<LostView> & { room: Size }): JSX.Element {
  // Of equal sizes, the fewest columns.
  const cell = bestCell(scores.length, room, (it) => sizeIn(it) + it.width / 1000);
  const size = sizeIn(cell);
  const width = Math.min(cell.width / size, ROW.mostWidth);
  const places = placesOf(scores, (one, other) => one > other);
  const order = range(scores.length).toSorted((a, b) => itemAt(places, a) - itemAt(places, b));
  const style = {
    fontSize: em(size),
    "--rows": Math.ceil(scores.length / cell.columns),
    "--width": em(width),
    "--height": em(ROW.height),
  };
  return (
    <ol style={style}>
      {order.map((seat, at) => {
        const { badge = 0, face, name = "", presence } = seats[seat] ?? {};
        const place = itemAt(places, seat);
        const score = itemAt(scores, seat);
        return (
          <li key={seat} style={{ "--turn": 1 - (at + 1) / order.length }}>
            <span>{place}</span>
            <Face
              badge={badge}
              face={face}
              presence={presence}
              mood={place === 1 && score > 0 ? "cheering" : "ready"}
            />
            <bdi>{shorten(name, width - ROW.besideName)}</bdi>
            <b>{words.score(score)}</b>
          </li>
        );
      })}
    </ol>
  );
}
