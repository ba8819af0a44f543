import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../../shared/games/catalog.ts";
import { makeNote } from "../../storage.ts";
import { text } from "../../text.ts";

const explained = makeNote<GameId[]>("tab", "explained", []);

/** Whether the card is open. A game opens with it, until it has been put away once in this tab. */
export function useHowToPlay(gameId: GameId): [boolean, (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(() => !explained.read().includes(gameId));
  const change = (open: boolean): void => {
    if (!open) explained.write([...new Set(explained.read()).add(gameId)]);
    setOpen(open);
  };
  return [isOpen, change];
}

export function HowToPlay(props: { gameId: GameId; onClose: () => void }): JSX.Element {
  return (
    <aside class="card how-to-play" aria-label={text.match.howToPlay}>
      <h2>{text.match.howToPlay}</h2>
      <ul>
        {text.games[props.gameId].howToPlay.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <button type="button" onClick={props.onClose}>
        {text.match.gotIt}
      </button>
    </aside>
  );
}
