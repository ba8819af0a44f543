import type { AnyGame } from "../kit/contract.ts";
import { exhibitOf } from "./exhibits.ts";
import { LiveMatch } from "./live-match.ts";
import type { Deal, LiveEntry, MatchRecord, TurnEntry } from "./record.ts";
import type { ExhibitView } from "./schema.ts";
import { TurnMatch } from "./turn-match.ts";

type Played = Deal & Pick<MatchRecord, "log">;

/** A match rerun from its record, to any point: a number of actions, or of ticks. */
export class Replay {
  readonly length: number;
  match: TurnMatch | LiveMatch;
  private readonly game: AnyGame;
  private readonly record: Played;

  constructor(game: AnyGame, record: Played) {
    this.game = game;
    this.record = record;
    const { log } = record;
    this.length = game.kind === "turn" ? log.length : ((log.at(-1) as LiveEntry)?.tick ?? 0);
    this.match = this.start();
  }

  get position(): number {
    return this.match instanceof TurnMatch ? this.match.log.length : this.match.tick;
  }

  /** What people have written and drawn, of what is on show at this point. */
  get exhibits(): ExhibitView[] {
    return this.match instanceof TurnMatch ? this.match.worksOnShow.map(exhibitOf) : [];
  }

  /** Going back means starting over. It throws if the log could not have been played. */
  seek(wanted: number): void {
    const position = Math.max(0, Math.min(this.length, Math.floor(wanted)));
    if (position < this.position) this.match = this.start();
    if (this.match instanceof LiveMatch) this.match.replayTo(position);
    else this.match.replay(this.record.log.slice(this.position, position) as TurnEntry[]);
  }

  private start(): TurnMatch | LiveMatch {
    const { game, record } = this;
    if (game.kind === "turn") return new TurnMatch(game, record);
    return new LiveMatch(game, record, record.log as LiveEntry[], 0);
  }
}
