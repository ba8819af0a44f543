import type { JSX } from "preact";
import { ExhibitWords, SecretWords, useExhibit } from "#kit/screen";
import type { Language } from "../rules/show.ts";
import { withoutBut, wordingOf } from "../text/wording.ts";

interface Props {
  /** Among the pitches on show. */
  at: number;
  language: Language;
  hasOffer?: boolean;
}

export function PitchWords({ at, language, hasOffer = true }: Props): JSX.Element {
  const [offerAt, catchAt] = [2 * at, 2 * at + 1];
  const offer = useExhibit(offerAt);
  const hitch = useExhibit(catchAt);
  const { lead, but } = wordingOf(offer?.words ?? "", language);
  return (
    <span class="yb-pitch" lang={language}>
      {hasOffer && (
        <span class="yb-offer">
          {offer?.isHidden ? <ExhibitWords at={offerAt} /> : <bdi>{lead}</bdi>}
        </span>
      )}{" "}
      <span class="yb-catch">
        <span class="yb-but">{but}</span>{" "}
        {hitch?.isHidden ? (
          <ExhibitWords at={catchAt} />
        ) : (
          <bdi>{withoutBut(hitch?.words ?? "", but)}</bdi>
        )}
      </span>
    </span>
  );
}

/** An offer that is still waiting for its catch. */
export function OfferWords({
  offer,
  language,
}: {
  offer: string;
  language: Language;
}): JSX.Element {
  const { lead, but } = wordingOf(offer, language);
  return (
    <span class="yb-pitch" lang={language}>
      <span class="yb-offer">
        <SecretWords words={lead} />
      </span>{" "}
      <span class="yb-but">{but}…</span>
    </span>
  );
}
