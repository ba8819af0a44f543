import "./scores.css";
import type { JSX } from "preact";
import type { PartyView, SittingView } from "../../../shared/party/schema.ts";
import { text } from "../../text.ts";
import { Ranked } from "./scores.tsx";

/** A sentence has room for so many names. */
const MOST_NAMED = 4;

export function Prophets({ prophets }: Pick<PartyView, "prophets">): JSX.Element | null {
  const { predictions } = text;
  if (prophets.length === 0) return null;
  return (
    <>
      <h3>{predictions.prophets}</h3>
      <ol aria-label={predictions.prophets}>
        {prophets.map((prophet) => (
          <Ranked key={prophet.memberId} {...prophet}>
            {predictions.record(prophet.right, prophet.made)}
          </Ranked>
        ))}
      </ol>
    </>
  );
}

/** For a result: who saw it coming. */
export function CalledIt({ sitting }: { sitting: SittingView }): JSX.Element | null {
  const { predictions, winnerIds } = sitting;
  if (predictions.length === 0 || winnerIds.length === 0) return null;
  const names = predictions.filter((it) => winnerIds.includes(it.winnerId)).map((it) => it.name);
  const others = Math.max(0, names.length - MOST_NAMED);
  return <p class="called-it">{text.predictions.calledIt(names.slice(0, MOST_NAMED), others)}</p>;
}
