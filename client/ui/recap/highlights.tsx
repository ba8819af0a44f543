import "./highlights.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PartyView } from "../../../shared/party/schema.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { after } from "../../stoppable.ts";
import { AwardCard, WorkCard } from "./cards.tsx";
import { useRecap } from "./load.ts";
import type { Told } from "./tell.ts";
import { words } from "./words.ts";

const CHAMPION_MS = 10_000;
const SLIDE_MS = 6000;

/** Lies over a TV's champion, who has the screen before each round of highlights. */
export function Highlights({
  party,
  token,
}: {
  party: PartyView;
  token: string | undefined;
}): JSX.Element | null {
  const told = useRecap(party, token);
  const slides = told && !isRefused(told) ? slidesOf(told) : [];
  const [at, setAt] = useState(-1);
  useEffect(() => {
    const next = at + 1 < slides.length ? at + 1 : -1;
    return after(at < 0 ? CHAMPION_MS : SLIDE_MS, () => setAt(next));
  }, [at, slides.length]);
  const slide = slides[at];
  if (!slide) return null;
  return (
    <section class="recap-highlight" aria-label={words.heading}>
      <h2>{slide.heading}</h2>
      <div key={at}>{slide.card}</div>
      <p>{words.onPhones}</p>
    </section>
  );
}

/** The best work last, and the awards from the last place up. */
function slidesOf({ works, awards }: Told): { heading: string; card: JSX.Element }[] {
  return [
    ...works.toReversed().map((it) => ({ heading: words.works, card: <WorkCard {...it} /> })),
    ...awards.toReversed().map((it) => ({ heading: words.awards, card: <AwardCard {...it} /> })),
  ];
}
