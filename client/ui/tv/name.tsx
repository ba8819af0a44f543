import type { JSX } from "preact";
import { shorten } from "../../kit/parts/measure.ts";

/** From a sofa, the start of a long name reads better than all of it in small letters. */
export function Name({ name, width }: { name: string; width: number }): JSX.Element {
  const short = shorten(name, width);
  if (short === name) return <bdi>{name}</bdi>;
  return (
    <>
      <bdi aria-hidden="true">{short}</bdi>
      <span class="unseen">{name}</span>
    </>
  );
}
