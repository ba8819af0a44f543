import "./entry.css";
import type { JSX } from "preact";
import { ExhibitDrawing, ExhibitWords } from "#kit/screen";
import { captionAt, hungAt } from "../rules/on-show.ts";
import { words } from "./words.ts";

/** A drawing and what it was meant to be, for a button that votes for it. */
export function Entry({ choice }: { choice: number }): JSX.Element {
  return (
    <span class="lp-entry">
      <ExhibitDrawing at={hungAt(choice)} label={words.aDrawing} />
      <ExhibitWords at={captionAt(choice)} />
    </span>
  );
}
