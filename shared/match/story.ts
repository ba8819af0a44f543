import type { Dated, Showing, Story } from "../kit/awards.ts";
import type { AnyGame } from "../kit/contract.ts";
import type { GameEvent } from "../kit/events.ts";
import type { Deal, MatchRecord } from "./record.ts";
import { Replay } from "./replay.ts";

type Played = Deal & Pick<MatchRecord, "log">;

/** Reruns a log for all that happened in it. A match that did not reach its end has no story. */
export function storyOf(game: AnyGame, played: Played): Story | undefined {
  const steps = readStory(game, played);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same, an action or a tick at a time, for a caller that must give way to other work. */
export function* readStory(game: AnyGame, played: Played): Generator<void, Story | undefined> {
  const events: Dated<GameEvent>[] = [];
  const showings = new Map<number, Showing>();
  let at = 0;
  // A match holds only its latest events, and one action can bring more than that.
  const pack = (event: GameEvent): string => {
    const packed = game.events.pack(event);
    events.push({ ...game.events.unpack(packed), at });
    return packed;
  };
  const replay = new Replay({ ...game, events: { ...game.events, pack } }, played);
  while (at < replay.length) {
    replay.seek(++at);
    const { match } = replay;
    if (events.at(-1)?.at === at && "worksOnShow" in match && match.game.works) {
      showings.set(at, { view: match.view, works: match.worksOnShow });
    }
    yield;
  }
  function showingAt(wanted: number): Showing {
    const showing = showings.get(wanted);
    if (!showing) throw new RangeError(`No event of a game with works is at ${wanted}`);
    return showing;
  }
  const { view, result } = replay.match;
  return result && { events, view, result, showingAt };
}
