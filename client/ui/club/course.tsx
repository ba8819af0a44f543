import type { JSX } from "preact";
import type { CareerView } from "../../../shared/club/view.ts";
import { text } from "../../text.ts";
import { words } from "./words.ts";

const [WIDTH, HEIGHT, MARGIN] = [320, 110, 6];
const FIRST_RATING = 1000;

/** From the rating that everybody starts with, which a dashed line marks. */
export function RatingCourse({ course }: Pick<CareerView, "course">): JSX.Element {
  const [first, last] = [course[0], course.at(-1)];
  if (!first || !last) return <p class="hint">{words.person.noCourse}</p>;

  const ratings = [FIRST_RATING, ...course.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const across = (at: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * at) / course.length;
  const down = (rating: number): number =>
    MARGIN + (HEIGHT - 2 * MARGIN) * (high === low ? 0.5 : (high - rating) / (high - low));
  const line = `M${ratings.map((rating, at) => `${across(at)} ${down(rating)}`).join("L")}`;
  const say = (rating: number): string => text.format.number(rating);
  const inWords = words.person.courseInWords(course.length, say(last.rating), say(low), say(high));
  return (
    <div class="club-course" role="img" aria-label={inWords}>
      <p class="hint club-scale">
        <span>{say(high)}</span>
        {low < high && <span>{say(low)}</span>}
      </p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path class="area" d={`${line}V${HEIGHT}H${MARGIN}z`} />
        <path class="start" d={`M0 ${down(FIRST_RATING)}H${WIDTH}`} />
        <path class="line" d={line} />
        <circle cx={across(course.length)} cy={down(last.rating)} r="4" />
      </svg>
      <p class="hint club-span">
        <span>{words.day(first.startedAt)}</span>
        {first !== last && <span>{words.day(last.startedAt)}</span>}
      </p>
    </div>
  );
}
