import type { JSX } from "preact";
import type { SeatView } from "../../../../shared/match/schema.ts";
import { Face } from "../../../kit/parts/face.tsx";
import { text } from "../../../text.ts";
import type { ToldAward } from "./load.ts";

type Recipient = Pick<SeatView, "name" | "badge"> & Partial<Pick<SeatView, "face" | "presence">>;

interface Props {
  awards: readonly ToldAward[];
  /** In the order of the result's places. */
  recipients: readonly (Recipient | undefined)[];
}

/** They come one at a time: the award's name, a beat, and then whose it is. */
export function Awards({ awards, recipients }: Props): JSX.Element {
  return (
    <ul class="awards" aria-label={text.replay.awards}>
      {awards.map(({ who, name, line }, turn) => {
        const recipient = recipients[who];
        return (
          recipient && (
            <li key={who} style={{ "--award": turn }} data-narrows>
              <Face
                badge={recipient.badge}
                face={recipient.face}
                mood="cheering"
                presence={recipient.presence === "bot" ? "bot" : "here"}
              />
              <strong>{name}</strong>
              <bdi>{recipient.name}</bdi>
              <span>{line}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}
