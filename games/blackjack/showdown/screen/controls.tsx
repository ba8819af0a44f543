import { itemAt } from "#kit/rules";
import type { ControlsProps } from "#kit/screen";
import type { JSX } from "preact";
import type { BlackjackAction } from "../../rules/rules.ts";
import { BetControls } from "../../screen/bet-controls.tsx";
import { HandControls } from "../../screen/controls.tsx";
import type { SecretBet, ShowdownView } from "../rules/schema.ts";
import { isLastRound } from "../rules/table.ts";
import { asTurnOf } from "../rules/view.ts";
import { OwnHand } from "./own-hand.tsx";
import { words } from "./words.ts";

type Props = ControlsProps<ShowdownView, BlackjackAction, SecretBet>;

export function Controls(props: Props): JSX.Element {
  return (
    <>
      <OwnHand view={props.view} seat={props.seat} />
      <div class="blackjack-controls showdown-controls">
        <Buttons {...props} />
      </div>
    </>
  );
}

function Buttons(props: Props): JSX.Element {
  const { view, seat, secret } = props;
  if (view.phase !== "betting") return <HandControls {...props} view={asTurnOf(view, seat)} />;
  const { legal, hands } = itemAt(view.players, seat);
  if (legal.includes("bet")) {
    return <BetControls {...props} allIn={isLastRound(view) ? words.allIn : undefined} />;
  }
  const isStillSecret = hands.length === 0 && secret?.bet;
  return <p class="hint">{isStillSecret ? words.sealed(secret.bet) : words.betIsIn}</p>;
}
