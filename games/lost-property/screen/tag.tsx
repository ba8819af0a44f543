import type { ComponentChildren, JSX } from "preact";
import { ExhibitWords, useExhibit } from "#kit/screen";
import { inTagStyle } from "../rules/wording.ts";

/** A luggage tag. */
export function Tag({ children }: { children: ComponentChildren }): JSX.Element {
  return <span class="lp-tag">{children}</span>;
}

/** A label on show. True or false, they are all written alike. */
export function LabelWords({ at }: { at: number }): JSX.Element {
  const exhibit = useExhibit(at);
  if (!exhibit || exhibit.isHidden) return <ExhibitWords at={at} />;
  return <bdi class="lp-label">{inTagStyle(exhibit.words)}</bdi>;
}
