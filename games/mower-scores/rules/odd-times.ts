import { NO_TIME, type Timed } from "#kit/rules";

/** A time is far from one that is more than this many times as long, or as short. */
const FAR = 3;

/**
 * Whether a time looks like a slip of the thumb: it is far from most of the others. A round may be
 * run on a longer course, so one that agrees with most of its own round is not.
 */
export function isOdd(
  competitors: readonly Timed[],
  { competitor, round, ms }: { competitor: number; round: number; ms: number },
): boolean {
  const others = competitors
    .flatMap(({ times }, who) => times.map((time, at) => ({ who, at, time })))
    .filter(({ who, at, time }) => time !== NO_TIME && (who !== competitor || at !== round));
  const rivals = others.filter(({ at }) => at === round);
  const isFar = ({ time }: { time: number }): boolean => time > ms * FAR || ms > time * FAR;
  return ms !== NO_TIME && holdsForMost(others, isFar) && !holdsForMost(rivals, (it) => !isFar(it));
}

/** What `1.23` comes to if it was meant as 1:23, for a time that can be read so. */
export function asMinutes(ms: number): number | undefined {
  const [minutes, seconds] = [Math.floor(ms / 1000), (ms % 1000) / 10];
  return Number.isInteger(seconds) && seconds < 60 ? (minutes * 60 + seconds) * 1000 : undefined;
}

function holdsForMost<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length > items.length / 2;
}
