import "./summary.css";
import type { JSX } from "preact";
import {
  Badge,
  ExhibitDrawing,
  ExhibitWords,
  shorten,
  useExhibit,
  type BoardProps,
} from "#kit/screen";
import { captionAt, hungAt } from "../rules/on-show.ts";
import type { LostView } from "../rules/view.ts";
import { nameOf, words } from "./words.ts";

const NAME_WIDTH = 9;

/** The funniest drawings. Only the party's members get to see them. */
export function Summary({ view, seats }: BoardProps<LostView>): JSX.Element {
  const hasDrawings = useExhibit(0) !== undefined;
  if (view.prize.length === 0) return <></>;
  return (
    <section class="lp-summary">
      <h3>{words.funniest}</h3>
      <ul>
        {view.prize.map(({ seat }, at) => (
          <li key={at}>
            {hasDrawings && (
              <ExhibitDrawing at={hungAt(at)} label={words.drawingBy(nameOf(seat, seats))} />
            )}
            <div>
              <p>{hasDrawings && <ExhibitWords at={captionAt(at)} />}</p>
              <Badge badge={seats[seat]?.badge ?? 0} face={seats[seat]?.face} />{" "}
              <bdi>{shorten(nameOf(seat, seats), NAME_WIDTH)}</bdi>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
