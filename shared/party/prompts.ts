/** The requests about a party's own prompts. Only the one who asks is sent the reply. */
import * as z from "zod/mini";
import type { Refusal } from "../refusal.ts";

const [gameId, text] = [z.string(), z.string()];
const count = z.int().check(z.minimum(0));

export const PROMPT_FIELDS = {
  "add-prompt": z.object({ gameId, text }),
  "take-back-prompt": z.object({ gameId, text }),
  "list-prompts": z.object({ gameId }),
  /** One part of a pack of `total` prompts, of which `from` have been sent before it. */
  "load-pack": z.object({ gameId, prompts: z.array(text), from: count, total: count }),
  "remove-pack": z.object({ gameId }),
  "save-pack": z.object({ gameId }),
};

export type PromptRequest = keyof typeof PROMPT_FIELDS;
export type PromptFields<Name extends PromptRequest> = z.output<(typeof PROMPT_FIELDS)[Name]>;

export interface PromptReplies {
  "add-prompt": undefined;
  "take-back-prompt": undefined;
  /** The member's own. `fromPacks` counts what packs have brought, and is 0 but for the host. */
  "list-prompts": { prompts: string[]; fromPacks: number };
  /** Nothing, until the last part. */
  "load-pack": { added: number } | undefined;
  "remove-pack": undefined;
  "save-pack": { prompts: string[] };
}

/** Why a page did not load a file. Lines count from 1. */
export type PackFault =
  | { code: "pack-too-large"; megabytes: number }
  | { code: "pack-too-long"; count: number; limit: number }
  | { code: "pack-unreadable" }
  | { code: "pack-not-text" }
  | { code: "pack-empty" }
  | { code: "pack-quotes"; line: number }
  | { code: "pack-columns"; line: number }
  | { code: "pack-line"; line: number; cause: Refusal };
