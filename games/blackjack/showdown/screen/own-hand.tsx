import { itemAt, type Seat } from "#kit/rules";
import { common } from "#kit/screen";
import type { JSX } from "preact";
import { BLACKJACK } from "../../rules/cards.ts";
import type { HandView } from "../../rules/schema.ts";
import { LIVERIES } from "../../screen/scene/hands.ts";
import { words as classic } from "../../screen/words.ts";
import { tellCard } from "../../text/tell.ts";
import type { ShowdownView } from "../rules/schema.ts";
import { placesAfter } from "../rules/standings.ts";
import { stakeOf } from "../rules/view.ts";
import { PlayingCard } from "./playing-card.tsx";
import { signed, tellGap, tellLimit } from "./standing.ts";
import { words } from "./words.ts";

/** More cards than this are shown smaller, or they would hide one another. */
const SHORT_HAND = 3;

/** All that a player needs to decide, as their own hand is one of twelve on the board, if there is one. */
export function OwnHand({ view, seat }: { view: ShowdownView; seat: Seat }): JSX.Element {
  const player = itemAt(view.players, seat);
  const { chips, hands, legal, activeHand, history } = player;
  const isPaid = hands.some(({ outcome }) => outcome);
  return (
    <div class="own-hand">
      {view.dealer.cards.length > 0 ? (
        <>
          <Hands who={words.you} hands={hands} shown={legal.length > 0 ? activeHand : -1} />
          <Hands who={classic.dealer} hands={[view.dealer]} shown={0} />
        </>
      ) : (
        <p class="limit">
          <b>{tellLimit(view)}</b>
          <span>{tellGap(view, seat)}</span>
        </p>
      )}
      <p class="purse">
        <b>{common.place(itemAt(placesAfter(view.players), seat))}</b>
        <b>
          {common.format.number(chips)}
          <span class="unseen"> {classic.chips}</span>
        </b>
        {isPaid && <span>{signed(chips - itemAt(history, view.round - 1))}</span>}
        {!isPaid && hands.length > 0 && <span>{classic.betOf(stakeOf(player))}</span>}
      </p>
    </div>
  );
}

/** Every hand's total, and the cards of one. `shown` counts from the end if it is negative. */
function Hands(props: { who: string; hands: readonly HandView[]; shown: number }): JSX.Element {
  const { who, hands } = props;
  const shown = hands.at(props.shown);
  const cards = shown?.cards ?? [];
  return (
    <div class="fan">
      <p>
        <span class={hands.length > 2 ? "unseen" : "who"}>{who}</span>
        {hands.map((hand, number) => (
          <Total key={number} hand={hand} isShown={hand === shown} isAlone={hands.length === 1} />
        ))}
      </p>
      <div
        role="img"
        data-long={cards.length > SHORT_HAND}
        aria-label={cards.map((card) => tellCard(classic, card)).join(", ")}
      >
        {cards.map((card, index) => (
          <PlayingCard key={index} card={card} />
        ))}
      </div>
    </div>
  );
}

function Total(props: { hand: HandView; isShown: boolean; isAlone: boolean }): JSX.Element {
  const { total, soft, outcome, bet } = props.hand;
  const { ground, ink } = LIVERIES[outcome || (total > BLACKJACK ? "bust" : "plain")];
  const isSoft = soft && props.isAlone && bet > 0 && total < BLACKJACK;
  return (
    <b aria-current={props.isShown} style={{ background: ground, color: ink }}>
      {classic.total(total, isSoft)}
    </b>
  );
}
