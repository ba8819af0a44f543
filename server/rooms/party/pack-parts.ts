import type { PromptRules } from "../../../shared/kit/contract.ts";
import { PROMPT_LIMITS } from "../../../shared/limits.ts";
import type { PromptFields } from "../../../shared/party/prompts.ts";
import { isRefused, refuse, type Refused } from "../../../shared/refusal.ts";

/** A pack that is on its way. It is only in memory, so one that never comes whole leaves nothing. */
export class PackParts {
  private soFar: { sender: string; prompts: string[] } | undefined;

  /** Gives the whole pack with its last part. A prompt's refusal has its place in the pack as `at`. */
  take(
    memberId: number,
    { gameId, prompts: typed, from, total }: PromptFields<"load-pack">,
    rules: Pick<PromptRules<unknown, unknown>, "parse">,
  ): string[] | Refused | undefined {
    const sender = `${memberId} ${gameId} ${total}`;
    const prompts = from > 0 && this.soFar?.sender === sender ? this.soFar.prompts : [];
    this.soFar = undefined;
    const limit = PROMPT_LIMITS.party;
    if (total > limit) return refuse({ code: "enough-prompts", limit });
    if (from + typed.length > total) return refuse({ code: "bad-request" });
    // The earlier parts went to a room that has closed since.
    if (from !== prompts.length) return refuse({ code: "not-saved" });

    for (const each of typed) {
      const prompt = rules.parse(each);
      if (isRefused(prompt)) {
        const refusal = { ...prompt.refusal, at: prompts.length };
        return { refusal };
      }
      prompts.push(prompt);
    }
    if (prompts.length === total) return prompts;
    this.soFar = { sender, prompts };
    return undefined;
  }
}
