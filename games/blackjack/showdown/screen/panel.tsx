import { itemAt } from "#kit/rules";
import { Badge, common, type BoardProps } from "#kit/screen";
import type { JSX } from "preact";
import { Panel as Hands } from "../../screen/panel.tsx";
import { words as classic } from "../../screen/words.ts";
import type { ShowdownView } from "../rules/schema.ts";
import { placesAfter } from "../rules/standings.ts";
import { seatsWhere } from "../rules/table.ts";
import { words } from "./words.ts";

const MOST_NAMED = 2;

/** The classic table of hands. A TV has them all on its board, and shows the one to beat instead. */
export function Panel(props: BoardProps<ShowdownView>): JSX.Element {
  const { view, seats } = props;
  const leading = seatsWhere(placesAfter(view.players), (place) => place === 1);
  const leaders = leading.map((seat) => itemAt(seats, seat));
  const chips = itemAt(view.players, itemAt(leading, 0)).history.at(-1) ?? 0;
  return (
    <>
      <div key={leading.join()} class="showdown-leader">
        <p>{leaders.length > 1 ? words.level : words.inTheLead}</p>
        <div>
          {leaders.map(({ badge, face, memberId }) => (
            <Badge key={memberId} badge={badge} face={face} />
          ))}
        </div>
        {leaders.length <= MOST_NAMED && (
          <b>{common.format.names(leaders.map(({ name }) => name))}</b>
        )}
        <p>{classic.standing(chips)}</p>
      </div>
      <div class="showdown-hands">
        <Hands {...props} />
      </div>
    </>
  );
}
