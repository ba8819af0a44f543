import type { ComponentChildren, JSX } from "preact";
import { range } from "../../../shared/lists.ts";
import { endOf, headingOn, placeOn, startOf, type Path } from "./path.ts";

const POP_SECONDS = 0.3;
const TRACE_POINTS_PER_SECOND = 20;

interface Shown {
  t: number;
  size?: number;
  children: ComponentChildren;
}

/** Puts its children at a place. With `from` they pop up then, and with `to` they go. */
export function Appear(
  props: Shown & { x: number; y: number; from?: number; to?: number },
): JSX.Element | null {
  const { t, x, y, from = -Infinity, to = Infinity, size = 1 } = props;
  if (t < from || t >= to) return null;
  const left = Math.max(0, 1 - (t - from) / POP_SECONDS);
  const sprung = 1 - 3 * left ** 3 + 2 * left ** 2;
  return <g transform={`translate(${x} ${y}) scale(${size * sprung})`}>{props.children}</g>;
}

/** Carries its children along a path. What `turns` is drawn facing right. */
export function Travel(props: Shown & { path: Path; turns?: boolean }): JSX.Element {
  const { t, path, turns, size = 1 } = props;
  const degrees = turns ? (headingOn(path, t) * 180) / Math.PI : 0;
  const transform = `translate(${placeOn(path, t).join(" ")}) rotate(${degrees}) scale(${size})`;
  return <g transform={transform}>{props.children}</g>;
}

/** The line that a path has left so far, or in its latest `seconds`. */
export function Trace(props: {
  t: number;
  path: Path;
  colour: string;
  width: number;
  seconds?: number;
}): JSX.Element | null {
  const { t, path, colour, width, seconds = Infinity } = props;
  const [from, to] = [Math.max(startOf(path), t - seconds), Math.min(t, endOf(path))];
  if (to <= from) return null;
  const steps = range(Math.ceil((to - from) * TRACE_POINTS_PER_SECOND));
  const moments = [...steps.map((step) => from + step / TRACE_POINTS_PER_SECOND), to];
  const points = moments.map((moment) => placeOn(path, moment).join()).join(" ");
  return <polyline points={points} fill="none" stroke={colour} stroke-width={width} />;
}
