import assert from "node:assert/strict";
import type { GameSentences } from "../../shared/kit/sentences.ts";
import { isRefused, type Refusal, type Refused } from "../../shared/refusal.ts";
import { en } from "../../shared/text/en/index.ts";
import { sayRefusal } from "../../shared/text/sayings.ts";

export function accepted<Value>(outcome: Value | Refused): Value {
  if (isRefused(outcome)) assert.fail(`Refused: ${outcome.refusal.code}`);
  return outcome;
}

export function refusalOf(outcome: unknown): Refusal {
  assert.ok(isRefused(outcome), `Not refused: ${JSON.stringify(outcome)}`);
  return outcome.refusal;
}

/** A refusal as an English reader sees it. */
export function sentenceOf(outcome: unknown, game?: GameSentences): string {
  return sayRefusal(en, refusalOf(outcome), game);
}
