import type { Dated, Story } from "../kit/awards.ts";
import type { AnyGame } from "../kit/contract.ts";
import type { GameEvent } from "../kit/events.ts";
import type { Deal, MatchRecord } from "./record.ts";
import { Replay } from "./replay.ts";

/** Reruns a log for all that happened in it. A match that did not reach its end has no story. */
export function storyOf(game: AnyGame, played: Deal & Pick<MatchRecord, "log">): Story | undefined {
  const events: Dated<GameEvent>[] = [];
  let at = 0;
  // A match holds only its latest events, and one action can bring more than that.
  const pack = (event: GameEvent): string => {
    const packed = game.events.pack(event);
    events.push({ ...game.events.unpack(packed), at });
    return packed;
  };
  const replay = new Replay({ ...game, events: { ...game.events, pack } }, played);
  while (at < replay.length) replay.seek(++at);
  const { view, result } = replay.match;
  return result && { events, view, result };
}
