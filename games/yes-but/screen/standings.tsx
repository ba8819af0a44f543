import "./standings.css";
import type { JSX } from "preact";
import { itemAt } from "#kit/rules";
import { Face, shorten, useSize, type BoardProps, type Size } from "#kit/screen";
import { lastToFirst, placesBy } from "../rules/show.ts";
import type { ShowView } from "../rules/view.ts";
import { words } from "./words.ts";

/** In em. `besideName` is what a row's place, face and points take, in the row's own. */
const ROW = { least: 1.9, most: 4.4, besideName: 7.4, leastName: 10, narrowest: 11, widest: 40 };

export function Standings(props: BoardProps<ShowView>): JSX.Element {
  const [ref, room] = useSize();
  return (
    <div class="yb-standings">
      <h2 class="yb-neon">{words.standings}</h2>
      <div ref={ref}>{room && <Rows {...props} room={room} />}</div>
    </div>
  );
}

function Rows({ view, seats, room }: BoardProps<ShowView> & { room: Size }): JSX.Element {
  const { points } = view;
  const mostRows = Math.max(1, Math.floor(room.height / ROW.least));
  const mostColumns = Math.max(1, Math.floor(room.width / ROW.narrowest));
  // A stage that has no room for everybody shows the leaders. The log tells the rest.
  const order = lastToFirst(points)
    .toReversed()
    .slice(0, mostRows * mostColumns);
  const places = placesBy(points);
  const most = Math.max(1, ...points);
  const columns = Math.ceil(order.length / mostRows);
  const rows = Math.ceil(order.length / columns);
  const height = Math.min(ROW.most, room.height / rows);
  const width = Math.min(ROW.widest, room.width / columns);
  const scale = Math.max(1, Math.min(height / 2.2, width / (ROW.besideName + ROW.leastName)));
  const grid = `repeat(${rows}, ${height / scale}em) / repeat(${columns}, ${width / scale}em)`;
  return (
    <ol style={{ gridTemplate: grid, fontSize: `${scale}em` }}>
      {order.map((seat, at) => {
        const { name = "", badge = 0, face, presence } = seats[seat] ?? {};
        const [place, total] = [itemAt(places, seat), itemAt(points, seat)];
        const isFirst = place === 1 && total > 0;
        const style = {
          "--turn": 1 - at / order.length,
          "--share": `${(100 * total) / most}%`,
        };
        return (
          <li key={seat} data-first={isFirst} style={style}>
            <span class="place">{place}</span>
            <Face
              badge={badge}
              face={face}
              presence={presence}
              mood={isFirst ? "cheering" : total === Math.min(...points) ? "sulking" : "ready"}
            />
            <bdi>{shorten(name, width / scale - ROW.besideName)}</bdi>
            <b>{total}</b>
          </li>
        );
      })}
    </ol>
  );
}
