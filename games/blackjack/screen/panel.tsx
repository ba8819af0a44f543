import { itemAt, sum } from "#kit/rules";
import { Chart, common, SeatTable, type BoardProps } from "#kit/screen";
import type { JSX } from "preact";
import type { BlackjackView, HandView } from "../rules/schema.ts";
import { tellCard } from "../text/tell.ts";
import { words } from "./words.ts";

export function Panel({ view, seats, mine }: BoardProps<BlackjackView>): JSX.Element {
  const figuresOf = (seat: number): (JSX.Element | string)[] => {
    const { hands, chips } = itemAt(view.players, seat);
    const staked = sum(hands.map(({ bet }) => bet));
    return [<Hands hands={hands} />, staked > 0 ? String(staked) : "", common.format.number(chips)];
  };
  return (
    <div class="echo-of-board">
      <p class="unseen">
        {words.dealer}: <Hands hands={[view.dealer]} />
      </p>
      <SeatTable
        seats={seats}
        mine={mine}
        headings={[words.hand, words.bet, words.chips]}
        cells={figuresOf}
      />
    </div>
  );
}

export function Summary({ view, seats }: BoardProps<BlackjackView>): JSX.Element {
  const series = view.players.map(({ history }) => history);
  return <Chart title={words.chart} series={series} players={seats} />;
}

/** The totals, and for a screen reader the cards too. */
function Hands({ hands }: { hands: readonly HandView[] }): JSX.Element {
  const dealt = hands.filter(({ cards }) => cards.length > 0);
  return (
    <span class="hands">
      {dealt.map(({ cards, total, soft }, number) => (
        <span key={number}>
          {words.total(total, soft)}{" "}
          <span class="unseen">({cards.map((card) => tellCard(words, card)).join(", ")})</span>
        </span>
      ))}
    </span>
  );
}
