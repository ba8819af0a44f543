import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SheetScreen } from "../../kit/contract.ts";
import type { PlayProps } from "./play.ts";

/** A game that is a page of text and forms, in the place of a board. */
export function SheetPlay({
  connection,
  playback,
  screen,
  help,
}: PlayProps<SheetScreen>): JSX.Element {
  const { view, status } = playback.shown.value;
  const [seat] = connection.mine;
  useEffect(
    () => connection.link.state.subscribe((match) => match && playback.take(match)),
    [connection],
  );
  // The page explains itself.
  useEffect(help.close, []);
  return (
    <div class="sheet stack" tabIndex={-1}>
      {status === "playing" && (
        <screen.Sheet
          view={view}
          act={seat === undefined ? undefined : (action) => connection.actInOrder(seat, action)}
        />
      )}
    </div>
  );
}
