import { itemAt, type Seat } from "#kit/rules";
import { Badge, type Tapping } from "#kit/screen";
import type { JSX } from "preact";
import { areaOf } from "../../screen/scene/camera.ts";
import type { BeatersOptions } from "../rules/options.ts";
import type { BeatersView } from "../rules/schema.ts";
import { rivalsOf } from "../rules/sides.ts";
import { PitchMap } from "./pitch-map.tsx";
import { readiness } from "./readiness.ts";
import type { Props } from "./teams.ts";
import { words } from "./words.ts";

/** The next seeker is told so for this much of a level, and through its card. */
const NOTICE_SHARE = 0.2;

export const tapping: Tapping<BeatersOptions, BeatersView> = {
  surfaceName: words.pitch,
  button: words.swing,
  toTap: words.toSwing,
  areaOf: ({ levelIndex }, { levels }, size) => areaOf(itemAt(levels, levelIndex).pitch, size),
  readiness,
  Map: PitchMap,
  Note,
};

function Note({ view, options, seats, mine, seat }: Props & { seat: Seat }): JSX.Element {
  const rival = itemAt(view.steerers, rivalsOf(seat));
  const isLate = view.tick - view.goTick > options.tuning.levelTicks * (1 - NOTICE_SHARE);
  const isNext = isLate && view.upNext.includes(seat);
  return (
    <p class="beater-note" data-next={isNext} aria-live="polite">
      {mine.length > 1 && (
        <Badge badge={itemAt(seats, seat).badge} face={itemAt(seats, seat).face} />
      )}{" "}
      {isNext ? words.youAreNext : words.aimAt(itemAt(seats, rival).name)}
    </p>
  );
}
