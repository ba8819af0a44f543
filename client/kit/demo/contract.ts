import type { JSX } from "preact";
import type { Path } from "./path.ts";

/** Five seconds of a demonstration. Its pictures are SVG, drawn for `t` seconds into it. */
export interface DemoScene {
  /** What it shows, by language, for screen readers. */
  says: { en: string } & Partial<Record<string, string>>;
  /** Where the thumb is down on the phone, in order. A tap is a path of one point. */
  touches: readonly Path[];
  /** 100 wide and 180 high. */
  phone: (t: number) => JSX.Element;
  /** 320 wide and 180 high. */
  board: (t: number) => JSX.Element;
  /** The moment of the board that is shown where motion is reduced. Its last, by default. */
  still?: number;
}

/** Teaches a game on the TV without words: a thumb on a phone, and what that does on the board. */
export interface Demo {
  /** Behind every scene's board. */
  Backdrop: () => JSX.Element;
  scenes: readonly [DemoScene, DemoScene, DemoScene];
}
