import { inputFor, NO_INPUT, type Input } from "../../../shared/kit/live/input.ts";
import { isModified, isOnButton, isTyping, letterOf } from "./keys.ts";

/** By `KeyboardEvent.code`, which is a key's place whatever its layout prints on it. */
const KEY_SETS = {
  wasd: { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD", boost: ["Space", "ShiftLeft"] },
  arrows: {
    up: "ArrowUp",
    left: "ArrowLeft",
    down: "ArrowDown",
    right: "ArrowRight",
    boost: ["Enter", "ShiftRight"],
  },
  ijkl: { up: "KeyI", left: "KeyJ", down: "KeyK", right: "KeyL", boost: ["KeyU"] },
  tfgh: { up: "KeyT", left: "KeyF", down: "KeyG", right: "KeyH", boost: ["KeyR"] },
  numpad: { up: "Numpad8", left: "Numpad4", down: "Numpad5", right: "Numpad6", boost: ["Numpad0"] },
};

type KeySetName = keyof typeof KEY_SETS;

const KEY_SET_NAMES = Object.keys(KEY_SETS) as KeySetName[];
const DEAD_ZONE = 0.18;
/** In a gamepad's standard mapping. */
const PAD = { boost: [0, 5, 7], up: 12, down: 13, left: 14, right: 15 };

/** From -1 to 1 each way. */
export interface Stick {
  x: number;
  y: number;
  boost: boolean;
}

/** Whose keys are whose. Someone alone at a screen has both the arrows and WASD. */
export function keySetOf(player: number, players: number): KeySetName | "any" {
  return players === 1 ? "any" : (KEY_SET_NAMES[player] ?? "any");
}

/** The keyboard, gamepads and thumb-sticks of the people at one screen, counted from 0. */
export class Devices {
  /** Written by the controls on screen. */
  readonly thumbs: readonly Stick[];
  readonly #keySets: (typeof KEY_SETS)[KeySetName][][];
  /** What each key that is down counts as, by its own code. */
  readonly #held = new Map<string, string>();
  /** A tap can begin and end between two frames, and must still count. */
  readonly #tapped = new Set<string>();
  readonly #lifetime = new AbortController();

  constructor(players: number) {
    this.thumbs = Array.from({ length: players }, () => ({ x: 0, y: 0, boost: false }));
    this.#keySets = this.thumbs.map((_, player) => {
      const name = keySetOf(player, players);
      return name === "any" ? [KEY_SETS.wasd, KEY_SETS.arrows] : [KEY_SETS[name]];
    });
    const { signal } = this.#lifetime;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener("keyup", ({ code }) => this.#held.delete(code), { signal });
    // A key that is let go in another window is never reported here.
    addEventListener("blur", () => this.#held.clear(), { signal });
  }

  /**
   * Once a frame. For each player, whichever device is pushed steers.
   * @param haveButtons by player: left and right together then count as down, and do not cancel out
   */
  read(haveButtons: readonly boolean[] = []): Input[] {
    const pads = "getGamepads" in navigator ? navigator.getGamepads().filter((it) => !!it) : [];
    const inputs = this.thumbs.map((thumb, player) => {
      const sticks = [thumb, this.#readKeys(player, haveButtons[player]), readPad(pads[player])];
      const { x, y } = sticks.find((it) => Math.hypot(it.x, it.y) > DEAD_ZONE) ?? NO_INPUT;
      return inputFor(
        x,
        y,
        sticks.some(({ boost }) => boost),
      );
    });
    this.#tapped.clear();
    return inputs;
  }

  close(): void {
    this.#lifetime.abort();
  }

  #press(event: KeyboardEvent): void {
    if (isTyping(event) || isModified(event)) return;
    const ours = this.#keySets.flat().flatMap((keys) => Object.values(keys).flat());
    // A key's place comes first. Where that steers nothing, the letter that the page names does.
    const code = [event.code, `Key${letterOf(event).toUpperCase()}`].find((it) =>
      ours.includes(it),
    );
    if (!code || ((code === "Space" || code === "Enter") && isOnButton())) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.#held.set(event.code, code);
    this.#tapped.add(code);
  }

  #readKeys(player: number, hasButtons = false): Stick {
    const sets = this.#keySets[player] ?? [];
    const down = [...this.#held.values(), ...this.#tapped];
    const isDown = (code: string): boolean => down.includes(code);
    const push = (way: "up" | "down" | "left" | "right"): number =>
      Number(sets.some((keys) => isDown(keys[way])));
    const boost = sets.some((keys) => keys.boost.some(isDown));
    if (hasButtons && push("left") && push("right")) return { x: 0, y: 1, boost };
    return { x: push("right") - push("left"), y: push("down") - push("up"), boost };
  }
}

function readPad(pad: Gamepad | undefined): Stick {
  const push = (button: number): number => Number(pad?.buttons[button]?.pressed ?? false);
  return {
    x: push(PAD.right) - push(PAD.left) || (pad?.axes[0] ?? 0),
    y: push(PAD.down) - push(PAD.up) || (pad?.axes[1] ?? 0),
    boost: PAD.boost.some((button) => push(button) > 0),
  };
}
