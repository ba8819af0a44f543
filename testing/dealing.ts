import type { AnyGame } from "../shared/kit/contract.ts";
import type { GameEvent } from "../shared/kit/events.ts";
import type { Options } from "../shared/kit/options.ts";
import { seedFromText, type Random } from "../shared/kit/random.ts";
import { range } from "../shared/lists.ts";
import type { Deal } from "../shared/match/record.ts";
import type { TurnMatch } from "../shared/match/turn-match.ts";
import { isRefused } from "../shared/refusal.ts";

/** A new match at a table with nobody in particular, since rules know only how many play. */
export function dealFor(game: AnyGame, seats: number, seed: string, chosen: Options = {}): Deal {
  return {
    rulesVersion: game.rulesVersion,
    seed: seedFromText(seed),
    seats: range(seats).map((badge) => ({ name: "", badge, isBot: false })),
    options: game.resolveOptions(chosen),
  };
}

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
