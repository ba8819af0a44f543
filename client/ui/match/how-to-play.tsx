import "./how-to-play.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { after } from "../../stoppable.ts";
import { makeNote } from "../../storage.ts";
import { text } from "../../text.ts";

const READING_MS = 6000;

const explained = makeNote<string[]>("tab", "explained", []);

/** Whether the card is open. A match opens with it, unless this tab has put these very lines away. */
export function useHowToPlay(
  lines: readonly string[],
  closesByItself: boolean,
): [boolean, (isOpen: boolean) => void] {
  const lesson = lines.join(" ");
  const [isOpen, setOpen] = useState(() => !explained.read().includes(lesson));
  const change = (open: boolean): void => {
    if (isOpen && !open) explained.write([...new Set(explained.read()).add(lesson)]);
    setOpen(open);
  };
  useEffect(() => (closesByItself ? after(READING_MS, () => change(false)) : undefined), []);
  return [isOpen, change];
}

export function HowToPlay(props: { lines: readonly string[]; onClose: () => void }): JSX.Element {
  return (
    <aside class="how-to-play" aria-label={text.match.howToPlay}>
      <h2>{text.match.howToPlay}</h2>
      <button type="button" onClick={props.onClose}>
        {text.match.gotIt}
      </button>
      <ul>
        {props.lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </aside>
  );
}
