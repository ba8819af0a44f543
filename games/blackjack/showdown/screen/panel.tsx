import { itemAt } from "#kit/rules";
import { Badge, type PanelProps } from "#kit/screen";
import type { JSX } from "preact";
import { Panel as Hands } from "../../screen/panel.tsx";
import { words as classic } from "../../screen/words.ts";
import type { ShowdownView } from "../rules/schema.ts";
import { placesAfter } from "../rules/standings.ts";
import { seatsWhere } from "../rules/table.ts";
import { words } from "./words.ts";

/** The classic table of hands. A TV has them all on its board, and shows the one to beat instead. */
export function Panel(props: PanelProps<ShowdownView>): JSX.Element {
  const { view, seats } = props;
  const [leader, equal] = seatsWhere(placesAfter(view.players), (place) => place === 1);
  return (
    <>
      {leader !== undefined && equal === undefined && (
        <div key={leader} class="showdown-leader">
          <p>{words.inTheLead}</p>
          <Badge badge={itemAt(seats, leader).badge} />
          <b dir="auto">{itemAt(seats, leader).name}</b>
          <p>{classic.standing(itemAt(view.players, leader).history.at(-1) ?? 0)}</p>
        </div>
      )}
      <div class="showdown-hands">
        <Hands {...props} />
      </div>
    </>
  );
}
