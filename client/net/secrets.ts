import { signal, type Signal } from "@preact/signals";
import type { SecretMessage } from "../../shared/match/schema.ts";

/** More than a screen is ever behind. */
const KEPT = 16;

/** One seat's secrets. Each arrives before its patch, and must wait until that is on screen. */
export class Secrets {
  readonly #messages: Signal<readonly SecretMessage[]> = signal([]);

  take(message: SecretMessage): void {
    const earlier = this.#messages.peek().filter(({ step }) => step < message.step);
    this.#messages.value = [...earlier, message].slice(-KEPT);
  }

  at(shownStep: number): unknown {
    return this.#messages.value.findLast(({ step }) => step <= shownStep)?.secret;
  }
}
