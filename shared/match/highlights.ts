/** What a recap and a club can use of one match. */
import type { Awards, BestWork, Feat, Story } from "../kit/awards.ts";
import type { Work } from "../kit/works.ts";
import { itemAt } from "../lists.ts";
import { keyOfWork } from "./exhibits.ts";
import { packDrawing } from "./packed-drawing.ts";
import { awardsOnOffer, type Award } from "./spread-awards.ts";

const MOST_WORKS = 8;

export interface KeptWork extends Pick<BestWork, "kind" | "figure" | "makers"> {
  /** Packed. Empty for an answer. */
  drawing: string;
  /** The punch line is last. */
  words: string[];
  /** Of each of its parts, as the host hides them by. */
  keys: string[];
}

export interface Highlights {
  claims: Award[];
  /** The best first. */
  works: KeptWork[];
  feats: Feat[];
}

export function highlightsOf(
  awards: Awards,
  story: Story,
  hides: (work: Work) => boolean,
): Omit<Highlights, "feats"> {
  const works: KeptWork[] = [];
  for (const { kind, figure, makers, at, parts } of awards.bestWorks?.(story) ?? []) {
    if (works.length === MOST_WORKS) break;
    const showing = story.showingAt(at);
    const shown = parts.map((part) => itemAt(showing.works, part));
    if (shown.some(hides)) continue;
    const typed = shown.filter((part) => typeof part === "string");
    const drawing = packDrawing(shown.find((part) => typeof part !== "string") ?? []);
    const words = awards.reword?.(typed, showing.view) ?? typed;
    const work = { kind, figure, makers, drawing, words, keys: shown.map(keyOfWork) };
    if (!works.some((it) => subjectOf(it) === subjectOf(work))) works.push(work);
  }
  return { claims: awardsOnOffer(awards.claims(story), story.result), works };
}

/** A drawing is kept once, however many good labels it had. */
function subjectOf({ drawing, words }: KeptWork): string | undefined {
  return drawing || words.at(-1);
}
