import { itemAt } from "#kit/rules";
import { ActionButton } from "#kit/screen";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FINISH } from "../../rules/board.ts";
import { FACES } from "../../screen/faces.ts";
import { FLAME } from "../../screen/flame.ts";
import { courseOf, isDry, isHome, thrustOf, type Course, type Racer } from "../rules/racer.ts";
import { raceWords, words } from "./words.ts";

interface Props {
  die: number;
  /** Missing while they are not known. */
  dice: readonly number[] | undefined;
  racer: Racer;
  isFrozen: boolean;
  isChosen: boolean;
  onPress: () => void;
}

/** A die to fire, and where the other two lead if nobody hits back. */
export function DieButton({ die, dice, racer, isFrozen, isChosen, onPress }: Props): JSX.Element {
  // The rocket moves during the reveal, while these dice are still on show.
  const start = useRef(racer);
  if (!isFrozen) start.current = racer;

  const course = dice && courseOf(start.current, thrustOf(dice, die), 0);
  const [kind, outlook] = course ? outlookOf(start.current, course) : [];
  return (
    <div class="mutiny-die" data-outlook={kind}>
      <ActionButton
        isMain={isChosen}
        shortcut={String(die + 1)}
        isEnabled={!isFrozen && !!dice}
        onPress={onPress}
      >
        {dice && course && (
          <>
            <span class="unseen">
              {`${words.fireThe(itemAt(dice, die))}. ${words.landOn(course.landed)}: ${outlook}. `}
              {raceWords.fuelLeft(course.fuel)}
            </span>
            <Face pips={itemAt(dice, die)} />
            <b aria-hidden="true">{course.landed}</b>
            <span class="tank" aria-hidden="true" data-empty={course.fuel === 0}>
              <svg viewBox="0 0 24 24">
                <path d={FLAME} />
              </svg>
              {course.fuel}
            </span>
            <small aria-hidden="true">{outlook}</small>
          </>
        )}
      </ActionButton>
    </div>
  );
}

function Face({ pips }: { pips: number }): JSX.Element {
  return (
    <svg class="face" viewBox="-2 -2 4 4" aria-hidden="true">
      {itemAt(FACES, pips - 1).map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="0.4" />
      ))}
    </svg>
  );
}

function outlookOf(racer: Racer, course: Course): [kind: "good" | "bad" | "plain", words: string] {
  const { flown, landed, to, fuel } = course;
  const { outlook } = words;
  if (isHome(racer)) return ["plain", words.home];
  if (isDry(racer)) return ["plain", outlook.refuel];
  if (to === FINISH) return ["good", outlook.finish(flown - FINISH)];
  if (to > landed) return ["good", outlook.wormhole(to)];
  if (to < landed) return ["bad", outlook.blackHole(to)];
  return fuel === 0 ? ["bad", outlook.dry] : ["plain", outlook.clear];
}
