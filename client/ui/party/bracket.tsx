import "./bracket.css";
import type { JSX } from "preact";
import { range } from "../../../shared/lists.ts";
import type { PartyView } from "../../../shared/party/schema.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";
import { faceOf } from "../../party-faces.ts";

type BoutView = PartyView["bracket"][number];

/** The most bouts that stand in one column. */
const COLUMN = 4;

export function isKnockOutOn({ bracket }: PartyView): boolean {
  return bracket.some(({ isDecided }) => !isDecided);
}

export function Bracket({ party }: { party: PartyView }): JSX.Element | null {
  const { bracket } = party;
  const firstBouts = bracket.filter(({ round }) => round === 0).length;
  if (firstBouts === 0) return null;
  const next = bracket.find(({ isDecided }) => !isDecided);
  const final = next ? undefined : bracket.at(-1);
  const champion = final?.entrants.find(({ memberId }) => memberId === final.winnerId);

  return (
    <div class="bracket" role="group" aria-label={text.knockOut.heading}>
      {champion && <p class="winner">{text.knockOut.champion(champion.name)}</p>}
      <ol>
        {range(Math.log2(firstBouts) + 1).map((round) => {
          const drawn = bracket.filter((bout) => bout.round === round);
          const bouts = firstBouts / 2 ** round;
          const isLong = bouts > COLUMN;
          // In a large knock-out, one empty bout stands for a round that has not been drawn.
          const shown = firstBouts > COLUMN && drawn.length === 0 ? 1 : bouts;
          return (
            <li key={round} class={isLong ? "long" : undefined}>
              <h3 class="hint">{text.knockOut.round(bouts)}</h3>
              <div class="bouts">
                {range(shown).map((at) => (
                  <Bout key={at} bout={drawn[at]} isNext={!!next && drawn[at] === next} />
                ))}
              </div>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Bout({ bout, isNext }: { bout?: BoutView; isNext: boolean }): JSX.Element {
  const { knockOut } = text;
  return (
    <ul aria-current={isNext}>
      {range(2).map((side) => {
        const entrant = bout?.entrants[side];
        if (!entrant) return <li class="hint">{bout ? knockOut.bye : knockOut.toCome}</li>;
        const isThrough = entrant.memberId === bout.winnerId;
        return (
          <li key={side} class={bout.isDecided && !isThrough ? "away hint" : undefined}>
            <Badge badge={entrant.badge} face={faceOf(entrant)} /> <bdi>{entrant.name}</bdi>
            {isThrough && <span class="unseen">{knockOut.through}</span>}
          </li>
        );
      })}
    </ul>
  );
}
