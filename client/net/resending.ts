import { isRefused } from "../../shared/refusal.ts";
import { makeRandomness } from "./witness.ts";

/**
 * Marks each request with an id, by which the server grants it only once. Until one has been
 * granted, asking for the same again is a repeat of it: its reply may only have been lost.
 */
export class Resending {
  readonly #ungranted = new Map<string, { content: string; requestId: string }>();

  async send<Reply>(
    kind: string,
    fields: object,
    deliver: (marked: object) => Promise<Reply>,
  ): Promise<Reply> {
    const content = JSON.stringify(fields);
    const last = this.#ungranted.get(kind);
    const requestId = last?.content === content ? last.requestId : makeRandomness();
    this.#ungranted.set(kind, { content, requestId });
    const reply = await deliver({ ...fields, requestId });
    if (!isRefused(reply)) this.#ungranted.delete(kind);
    return reply;
  }
}
