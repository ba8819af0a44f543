import { range } from "../../../shared/lists.ts";
import type { DemoScene } from "./contract.ts";
import { endOf, headingOn, placeOn, startOf, type Path } from "./path.ts";

const STICK = { x: 50, y: 105, reach: 24 };
const STOPS_PER_SECOND = 5;

/** The thumb holds a stick, and points it the way that something travels on the board. */
export function steering(path: Path): Pick<DemoScene, "touches" | "phone"> {
  const { x, y, reach } = STICK;
  const start = startOf(path);
  const pointing = range(Math.floor((endOf(path) - start) * STOPS_PER_SECOND)).map((stop) => {
    const t = start + stop / STOPS_PER_SECOND;
    const heading = headingOn(path, t + 1 / STOPS_PER_SECOND);
    return [t, x + reach * Math.cos(heading), y + reach * Math.sin(heading)] as const;
  });
  const drag: Path = [[start - 0.25, x, y], ...pointing];
  return {
    touches: [drag],
    phone(t) {
      const [knobX, knobY] = t > endOf(drag) + 0.2 ? [x, y] : placeOn(drag, t);
      const degrees = (headingOn(path, t) * 180) / Math.PI;
      return (
        <>
          <path
            d="M-16 0h32M4-12 16 0 4 12"
            transform={`translate(50 34) rotate(${degrees})`}
            fill="none"
            stroke="#ffb547"
            stroke-width="6"
          />
          <circle cx={x} cy={y} r="40" fill="#38327a" stroke="#8079c4" stroke-width="2" />
          <path d={`M${x} ${y} ${knobX} ${knobY}`} stroke="#8079c4" stroke-width="10" />
          <circle cx={knobX} cy={knobY} r="17" fill="#ffb547" />
        </>
      );
    },
  };
}
