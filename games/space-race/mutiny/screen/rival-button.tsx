import { Badge, type SeatView } from "#kit/screen";
import type { JSX } from "preact";
import { isHome, pointsOf, type Racer } from "../rules/racer.ts";
import { words } from "./words.ts";

const TROPHY =
  "M6 2h12v2h4v3a6 6 0 0 1-5 6 6 6 0 0 1-3 3v3h3v3H7v-3h3v-3a6 6 0 0 1-3-3 6 6 0 0 1-5-6V4h4z";

interface Props {
  player: SeatView;
  nickname: string;
  racer: Racer;
  /** The whole field. */
  racers: readonly Racer[];
  isEnabled: boolean;
  isChosen: boolean;
  onPress: () => void;
}

export function RivalButton(props: Props): JSX.Element {
  const { player, racer, racers, isChosen, onPress } = props;
  // The rules take a shot at somebody who is home, but it is wasted.
  const isEnabled = props.isEnabled && !isHome(racer);
  const points = pointsOf(racer);
  const isLeading = points > 0 && racers.every((other) => pointsOf(other) <= points);
  const label = words.rival(player.name, racer.square, points);
  return (
    <button
      type="button"
      class="mutiny-rival"
      aria-label={isLeading ? `${label}, ${words.leadsCup}` : label}
      aria-disabled={!isEnabled}
      aria-pressed={isChosen}
      onClick={() => isEnabled && onPress()}
    >
      <Badge badge={player.badge} face={player.face} />
      <b>{isHome(racer) ? words.home : racer.square}</b>
      {isLeading && (
        <svg class="trophy" viewBox="0 0 24 24" aria-hidden="true">
          <path d={TROPHY} />
        </svg>
      )}
      <bdi>{props.nickname}</bdi>
    </button>
  );
}
