import { Group } from "@tweenjs/tween.js";
import { LONGEST_FRAME_SECONDS, prefersCalm, shareOf } from "./motion.ts";

/** After the last change, ambient motion runs on and then slows to a stop. In ms. */
const LINGER = 2000;
const WIND_DOWN = 1500;

/** Asks for frames while something moves, and for none at rest. */
export class Clock {
  readonly tweens: Group = new Group();
  readonly #ambient = new Set<(seconds: number) => void>();
  readonly #draw: () => void;
  #request: number | undefined;
  #lastFrame = 0;
  #lastChange = 0;
  #isStopped = false;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  onAmbient(advance: (seconds: number) => void): void {
    this.#ambient.add(advance);
  }

  wake(): void {
    this.#lastChange = performance.now();
    if (this.#request !== undefined || this.#isStopped) return;
    this.#lastFrame = this.#lastChange;
    this.#request = requestAnimationFrame(() => this.#tick());
  }

  stop(): void {
    this.#isStopped = true;
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#ambient.clear();
  }

  #tick(): void {
    const now = performance.now();
    this.tweens.update(now);
    const isAnimating = !this.tweens.allStopped();
    if (isAnimating) this.#lastChange = now;

    const rest = now - this.#lastChange;
    const liveliness = prefersCalm() ? 0 : 1 - shareOf(rest, LINGER, LINGER + WIND_DOWN);
    const seconds = Math.min((now - this.#lastFrame) / 1000, LONGEST_FRAME_SECONDS) * liveliness;
    for (const advance of this.#ambient) advance(seconds);
    this.#lastFrame = now;

    const isMoving = isAnimating || liveliness > 0;
    this.#request = isMoving ? requestAnimationFrame(() => this.#tick()) : undefined;
    this.#draw();
  }
}
