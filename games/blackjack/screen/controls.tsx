import { itemAt } from "#kit/rules";
import { ActionButton, type ControlsProps } from "#kit/screen";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOVES } from "../rules/events.ts";
import { BETS } from "../rules/house-rules.ts";
import type { BlackjackAction } from "../rules/rules.ts";
import type { BlackjackView } from "../rules/schema.ts";
import { advise } from "../rules/strategy.ts";
import type { ActionKind } from "../rules/table.ts";
import { words } from "./words.ts";
import { BetControls } from "./bet-controls.tsx";

type Props = ControlsProps<BlackjackView, BlackjackAction>;
type Choice = Exclude<ActionKind, "bet">;

/** Always two rows, so that the board keeps its size from one phase to the next. */
export function Controls(props: Props): JSX.Element {
  const { view, seat } = props;
  const { chips, hands } = itemAt(view.players, seat);
  const isBroke = hands.length === 0 && chips < BETS.min;
  const isBetting = view.phase === "betting" && hands.length === 0;
  return (
    <div class="blackjack-controls">
      {isBroke && <p class="hint">{words.broke}</p>}
      {!isBroke && (isBetting ? <BetControls {...props} /> : <HandControls {...props} />)}
    </div>
  );
}

export function HandControls({ view, seat, isDue, act }: Props): JSX.Element {
  const { legal, hands } = itemAt(view.players, seat);
  // A hint holds for one decision: these cards, in this phase.
  const decision = JSON.stringify([view.round, view.phase, seat, hands]);
  const [hinted, setHinted] = useState<string>();
  const advice = isDue && hinted === decision ? advise(view, seat) : undefined;

  const button = (kind: Choice, isMain: boolean): JSX.Element => (
    <ActionButton
      key={kind}
      isMain={isMain}
      isAdvised={kind === advice}
      shortcut={words.keys[kind]}
      isEnabled={isDue && legal.includes(kind)}
      onPress={() => act({ kind })}
    >
      {words.actions[kind]}
    </ActionButton>
  );
  const main: Choice[] =
    view.phase === "insurance" ? ["insurance", "no-insurance"] : ["hit", "stand"];
  const extras = MOVES.filter((move) => move !== "hit" && move !== "stand" && view.options[move]);
  return (
    <>
      <div class="minor">
        {extras.map((kind) => button(kind, false))}
        {view.options.hint && (
          <ActionButton
            shortcut={words.keys.hint}
            isEnabled={isDue}
            onPress={() => setHinted(decision)}
          >
            {words.hint}
          </ActionButton>
        )}
      </div>
      <div class="major">{main.map((kind) => button(kind, true))}</div>
      <p class="advice" role="status">
        {advice && words.advice(words.actions[advice])}
      </p>
    </>
  );
}
