import { isRefused, itemAt, parseCount } from "#kit/rules";
import { ActionButton, AS_TYPED, type ControlsProps } from "#kit/screen";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BETS, highestBet } from "../rules/house-rules.ts";
import type { BlackjackAction } from "../rules/rules.ts";
import type { BlackjackView } from "../rules/schema.ts";
import { words } from "./words.ts";

const CHIPS = [10, 50, 100, 250, 500];

interface Props extends ControlsProps<BlackjackView, BlackjackAction> {
  /** Lifts the table's limit, and names a button that bets everything. */
  allIn?: string;
}

/** Starts from the last bet, so that repeating it is one press. */
export function BetControls(props: Props): JSX.Element {
  const { view, seat, isDue, act, allIn } = props;
  const { chips, lastBet } = itemAt(view.players, seat);
  const most = highestBet(chips, allIn ? Infinity : BETS.max);
  const [typed, setTyped] = useState(String(Math.min(lastBet, most)));
  const read = parseCount(typed, "bet", { min: 0, max: Infinity });
  // The rules refuse a bet of 0, and say what is allowed.
  const amount = isRefused(read) ? 0 : read;

  const choose = (wanted: number): void => {
    const stepped = Math.round(wanted / BETS.step) * BETS.step;
    setTyped(String(Math.min(most, Math.max(BETS.min, stepped))));
  };
  const place = (): void => act({ kind: "bet", amount });
  const stepper = (sign: string, label: string, step: number): JSX.Element => (
    <button type="button" class="step" aria-label={label} onClick={() => choose(amount + step)}>
      {sign}
    </button>
  );

  return (
    <>
      <div class="minor">
        {CHIPS.map((value) => (
          <button
            key={value}
            type="button"
            class="chip"
            aria-label={words.betOf(value)}
            aria-pressed={value === amount}
            aria-disabled={value > most}
            onClick={() => choose(value)}
          >
            {value}
          </button>
        ))}
        {allIn && (
          <button type="button" aria-pressed={most === amount} onClick={() => choose(most)}>
            {allIn}
          </button>
        )}
      </div>
      <div class="major">
        {stepper("−", words.lower, -BETS.step)}
        <input
          {...AS_TYPED}
          type="text"
          inputMode="numeric"
          aria-label={words.bet}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.repeat && isDue && place()}
        />
        {stepper("+", words.raise, BETS.step)}
        <ActionButton isMain shortcut={words.keys.bet} isEnabled={isDue} onPress={place}>
          {words.actions.bet}
        </ActionButton>
      </div>
    </>
  );
}
