import type { JSX } from "preact";
import type { SittingView } from "../../../shared/party/schema.ts";
import { sayRefusal } from "../../../shared/text/sayings.ts";
import { titleOf } from "../../catalog.ts";
import { text } from "../../text.ts";
import { useResultIsUp } from "./linger.ts";

/** In place of the result of a match that its game could not go on with, and for as long. */
export function TvFault({ sitting }: { sitting: SittingView }): JSX.Element {
  useResultIsUp();
  return (
    <main class="tv-fault">
      <h1>{titleOf(sitting.gameId, "", sitting.mode)}</h1>
      <p role="alert">{sayRefusal(text, { code: "game-fault" })}</p>
    </main>
  );
}
