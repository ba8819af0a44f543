import { signal } from "@preact/signals";
import type { GameScreen } from "../../kit/contract.ts";
import type { Role } from "./play.ts";

const roomy = matchMedia(
  "(min-width: 68.75em) and (min-height: 38.75em) and (orientation: landscape)",
);
const isRoomy = signal(roomy.matches);
roomy.addEventListener("change", () => (isRoomy.value = roomy.matches));

interface Circumstances {
  kind: GameScreen["kind"];
  role: Role | undefined;
  /** Of the people at this screen. */
  seats: number;
  isOver: boolean;
  isExplaining: boolean;
  isShow: boolean;
  isAllOnBoard: boolean;
  isAsking: boolean;
}

/** The classes by which a match's style sheets lay it out. */
export function layoutOf(circumstances: Circumstances): string {
  const { kind, role, seats, isOver, isExplaining, isShow, isAsking } = circumstances;
  const classes = {
    match: true,
    // A TV's text is sized by its screen, so it has the room at any resolution.
    roomy: role === "tv" || (isRoomy.value && !isShow),
    show: isShow,
    bare: circumstances.isAllOnBoard,
    asking: isAsking,
    piloted: kind === "live" && seats > 0 && !isOver,
    "lone-pilot": kind === "live" && seats === 1 && !isOver,
    scored: kind === "sheet",
    controller: role === "controller" && kind !== "sheet",
    over: isOver,
    explaining: isExplaining,
  };
  return Object.entries(classes)
    .flatMap(([name, isOn]) => (isOn ? [name] : []))
    .join(" ");
}
