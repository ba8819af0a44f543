import { signal } from "@preact/signals";
import type { GameScreen } from "../../games/contract.ts";
import type { Role } from "./play.ts";

const roomy = matchMedia(
  "(min-width: 68.75em) and (min-height: 38.75em) and (orientation: landscape)",
);
const isRoomy = signal(roomy.matches);
roomy.addEventListener("change", () => (isRoomy.value = roomy.matches));

interface Circumstances {
  kind: GameScreen["kind"];
  role: Role | undefined;
  isSeated: boolean;
  isExplaining: boolean;
}

/** The classes by which a match's style sheets lay it out. */
export function layoutOf({ kind, role, isSeated, isExplaining }: Circumstances): string {
  const classes = {
    match: true,
    // A TV's text is sized by its screen, so it has the room at any resolution.
    roomy: role === "tv" || isRoomy.value,
    live: kind === "live",
    scored: kind === "sheet",
    controller: role === "controller" && kind !== "sheet",
    replay: role === "replay",
    seated: isSeated,
    explaining: isExplaining,
  };
  return Object.entries(classes)
    .flatMap(([name, isOn]) => (isOn ? [name] : []))
    .join(" ");
}
