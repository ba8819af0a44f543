import type { JSX } from "preact";
import type { SeatView } from "../../../../shared/match/schema.ts";
import { Face } from "../../../kit/parts/face.tsx";
import { text } from "../../../text.ts";
import { Name } from "../../tv/name.tsx";
import type { ToldAward } from "./load.ts";

/** In em, on a TV. */
const NAME_WIDTH = 12;

type Recipient = Pick<SeatView, "name" | "badge"> & Partial<Pick<SeatView, "face" | "presence">>;

interface Props {
  awards: readonly ToldAward[];
  /** In the order of the result's places. */
  recipients: readonly (Recipient | undefined)[];
  isOnTv: boolean;
}

/** They come one at a time: the award's name, a beat, and then whose it is. */
export function Awards({ awards, recipients, isOnTv }: Props): JSX.Element {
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
              {isOnTv ? (
                <Name name={recipient.name} width={NAME_WIDTH} />
              ) : (
                <bdi>{recipient.name}</bdi>
              )}
              <span>{line}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}
