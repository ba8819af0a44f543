/** What can be undone is done at once, and offered back. */
import "./undo.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isRefused } from "../../shared/refusal.ts";
import { every } from "../stoppable.ts";
import { text } from "../text.ts";
import { AskButton } from "./ask.tsx";
import { offerFocus } from "./focus.ts";
import { Icon } from "./icon.tsx";
import { useRootClass } from "./root-class.ts";

/** From the latest change. All go together, so that none slides into the place of another. */
const OFFERED_MS = 30_000;

interface Offer {
  id: number;
  sentence: string;
  undo: () => Promise<unknown>;
}

const offers = signal<readonly Offer[]>([]);
let offerCount = 0;

/** `sentence` says what has just gone. `undo` resolves to the server's answer. */
export function offerUndo(sentence: string, undo: () => Promise<unknown>): void {
  offers.value = [{ id: offerCount++, sentence, undo }, ...offers.value];
}

function withdrawOffers(): void {
  offers.value = [];
}

/** One for each page. The offers do not outlast it. */
export function UndoBar(): JSX.Element {
  useEffect(() => withdrawOffers, []);
  return (
    <div class="undo-bar" aria-live="polite">
      {offers.value.length > 0 && <Offers />}
    </div>
  );
}

function Offers(): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  useRootClass("offers-undo");
  useLayoutEffect(() => (bar.current ? makeRoomFor(bar.current) : undefined), []);
  useEffect(() => {
    // The control that was pressed has gone, and the keyboard's place with it.
    offerFocus(bar.current?.querySelector("button"));
    return every(OFFERED_MS, () => {
      if (!bar.current?.querySelector("[role=alert], [aria-busy=true]")) withdrawOffers();
    });
  }, [offers.value]);

  async function accept(offer: Offer): Promise<unknown> {
    const outcome = await offer.undo();
    if (!isRefused(outcome)) offers.value = offers.value.filter((other) => other !== offer);
    return outcome;
  }

  return (
    <div ref={bar}>
      <ul>
        {offers.value.map((offer) => (
          // The button leads, because the crosses that bring it here are at the ends of their rows.
          <li key={offer.id} class="row">
            <AskButton ask={() => accept(offer)}>{text.lobby.undo}</AskButton>
            <p class="grow">{offer.sentence}</p>
          </li>
        ))}
      </ul>
      <button type="button" class="round" aria-label={text.lobby.dismiss} onClick={withdrawOffers}>
        <Icon name="close" />
      </button>
    </div>
  );
}

/** The page ends above the bar for as long as it is there. */
function makeRoomFor(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const measure = (): void => style.setProperty("--undo-room", `${bar.offsetHeight}px`);
  const observer = new ResizeObserver(measure);
  measure();
  observer.observe(bar);
  return () => observer.disconnect();
}
