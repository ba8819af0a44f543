import type { GameEvent } from "../shared/kit/events.ts";
import type { Random } from "../shared/kit/random.ts";
import type { TurnMatch } from "../shared/match/turn-match.ts";
import { isRefused } from "../shared/refusal.ts";

/** Deals from the game's own pack, if it wants any prompts just now. */
export function dealPrompts(match: TurnMatch, random: Random): GameEvent[] {
  const { promptsWanted: wanted, pack } = match;
  if (wanted === 0) return [];
  const events = match.dealFromPack(random);
  if (!isRefused(events)) return events;
  throw new Error(
    `The game wants ${wanted} prompts at once, and its pack has ${pack.length}. It needs an option \`language\`, and enough in \`prompts.packs\` under each of its choices.`,
  );
}
