import { distance, gapTo, isInside, range, remembered, type Point, type Random } from "#kit/rules";
import { solidsOf, type Level } from "../../rules/level.ts";
import type { BeatersTuning } from "./options.ts";

/** No pitch reaches further from its middle. */
const SPAN = 11;
/** From any wall, and from the way of any patrol. */
const ELBOW_ROOM = 1.2;

/** The places in the open where a snitch may be let go. They are mirrored, as the level is. */
export const perchesOf = remembered((level: Level): Point[] => {
  const marks = range(2 * SPAN + 1).map((mark) => mark - SPAN);
  const obstacles = [...solidsOf(level), ...level.patrols.map((it) => ({ ...it, radius: 0 }))];
  return marks
    .flatMap((x) => marks.map((y) => ({ x, y })))
    .filter((it) => isInside(level.pitch, it))
    .filter((it) => obstacles.every((obstacle) => gapTo(obstacle, it) >= ELBOW_ROOM));
});

/** Well away from both seekers if it can be, and about as far from one as from the other. */
export function choosePerch(
  level: Level,
  seekers: readonly Point[],
  { perchDistance, perchDraws }: BeatersTuning,
  random: Random,
): Point {
  const distancesTo = (perch: Point): number[] => seekers.map((it) => distance(it, perch));
  const unfairnessOf = (perch: Point): number =>
    Math.max(...distancesTo(perch)) - Math.min(...distancesTo(perch));
  const perches = perchesOf(level);
  const far = perches.filter((it) => Math.min(...distancesTo(it)) >= perchDistance);
  return range(perchDraws)
    .map(() => random.pick(far.length > 0 ? far : perches))
    .reduce((best, perch) => (unfairnessOf(perch) < unfairnessOf(best) ? perch : best));
}
