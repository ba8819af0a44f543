import type { JSX } from "preact";
import { shorten } from "../../kit/parts/measure.ts";
import { text } from "../../text.ts";

/** In em of its own, between the logo and the offer of sound. */
const THEME_WIDTH = 22;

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

/** For beside the logo, which already says the usual one. */
export function Theme({ theme }: { theme: string }): JSX.Element {
  return (
    <h1 dir="auto" class={theme === text.product ? "unseen" : undefined}>
      <Name name={theme} width={THEME_WIDTH} />
    </h1>
  );
}
