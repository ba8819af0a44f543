import type { JSX } from "preact";
import { text } from "../../../text.ts";
import { colourOf, INKS, WIDTHS } from "../../../inks.ts";
import type { Pad } from "./pad.ts";

const ICONS = {
  eraser: "M9 19l-5-5 10-10 7 7-8 8zM8.5 9.5l7 7M13 19h7",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
};

const THINNEST_FIRST = [...WIDTHS.entries()].toSorted(([, a], [, b]) => a.size - b.size);

export function inkName(name: (typeof INKS)[number]["name"], canErase: boolean): string {
  return text.sketch.inks[name === "eraser" && !canErase ? "white" : name];
}

export function Inks({ pad, canErase }: { pad: Pad; canErase: boolean }): JSX.Element {
  return (
    <div class="sketch-inks" role="group" aria-label={text.sketch.colour}>
      {INKS.map(({ name, colour }, at) => (
        <button
          key={name}
          {...named(inkName(name, canErase))}
          aria-pressed={pad.pen.value.colour === at}
          onClick={() => pad.pick({ colour: at })}
        >
          <span style={{ background: colour }}>
            {name === "eraser" && canErase && <Sign name={name} />}
          </span>
        </button>
      ))}
    </div>
  );
}

export function Widths({ pad }: { pad: Pad }): JSX.Element {
  const { colour, width } = pad.pen.value;
  return (
    <div class="sketch-widths" role="group" aria-label={text.sketch.width}>
      {THINNEST_FIRST.map(([at, { name, size }]) => (
        <button
          key={name}
          {...named(text.sketch.widths[name])}
          aria-pressed={width === at}
          onClick={() => pad.pick({ width: at })}
        >
          <svg viewBox="-16 -16 32 32" aria-hidden="true">
            <circle r={size ** 0.7 * 0.56} fill={colourOf(colour)} />
          </svg>
        </button>
      ))}
    </div>
  );
}

interface DeedProps {
  name: "undo" | "clear";
  isEnabled: boolean;
  onPress: () => void;
}

/** Its name never changes, or the guard against double taps would swallow quick presses. */
export function Deed({ name, isEnabled, onPress }: DeedProps): JSX.Element {
  return (
    <button {...named(text.sketch[name])} aria-disabled={!isEnabled} onClick={onPress}>
      <Sign name={name} />
    </button>
  );
}

function Sign({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

function named(name: string): { type: "button"; title: string; "aria-label": string } {
  return { type: "button", title: name, "aria-label": name };
}
