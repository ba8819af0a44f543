import { inspect } from "node:util";
import type { AnyGame } from "../../shared/kit/contract.ts";
import { unpackInput, type Input } from "../../shared/kit/live/input.ts";
import { range } from "../../shared/lists.ts";
import type { Held, LogLine, MatchReport } from "../../shared/match/dev-report.ts";
import { LiveMatch } from "../../shared/match/live-match.ts";
import type {
  Deal,
  LiveEntry,
  LogEntry,
  MatchRecord,
  TurnEntry,
} from "../../shared/match/record.ts";
import { TurnMatch } from "../../shared/match/turn-match.ts";
import { isRefused } from "../../shared/refusal.ts";
import { readRing } from "../../shared/wire/ring.ts";

const LINES_SHOWN = 300;
const LONGEST_TEXT = 300;

/** The rules have turned an entry down, which is no mistake of theirs. */
class TurnedDown extends Error {}

/** A match rerun an entry at a time, to see how far its log holds, and what it has come to. */
export class Rerun {
  /** As much as has held. */
  readonly log: LogEntry[] = [];
  readonly match: TurnMatch | LiveMatch;
  private readonly deal: Deal;
  private readonly lines: LogLine[] = [];
  private readonly inputs: Input[][];

  constructor(game: AnyGame, deal: Deal) {
    this.deal = deal;
    this.match = game.kind === "turn" ? new TurnMatch(game, deal) : new LiveMatch(game, deal);
    this.inputs = deal.seats.map(() => []);
    this.look();
  }

  /** Goes on through a log as far as it can. After a throw only `log` can be trusted. */
  hold(log: readonly LogEntry[]): Held & { thrown?: { error: unknown } } {
    const unit = this.match instanceof TurnMatch ? "entries" : "ticks";
    const lengthOf = (it: readonly LogEntry[]): number =>
      unit === "entries" ? it.length : ((it.at(-1) as LiveEntry | undefined)?.tick ?? 0);
    const of = lengthOf(log);
    try {
      for (const entry of log.slice(this.log.length)) this.play(entry);
      return { count: of, of, unit };
    } catch (error) {
      const count = lengthOf(this.log);
      const next = `${unit === "entries" ? "Entry" : "Tick"} ${count + 1}`;
      if (error instanceof TurnedDown) return { count, of, unit, why: `${next} ${error.message}.` };
      return { count, of, unit, why: `${next} made the rules throw.`, thrown: { error } };
    }
  }

  private play(entry: LogEntry): void {
    const { match } = this;
    const before = match.events.count;
    if (match instanceof TurnMatch) this.playTurn(match, entry as TurnEntry);
    else this.playTicks(match, entry as LiveEntry);
    this.look();
    this.log.push(entry);
    const fresh = readRing(match.events.slots, match.events.count, before);
    const events = fresh.map((it) => inBrief(match.game.events.unpack(it)));
    this.lines.push({ number: this.log.length, ...this.describe(entry), events });
  }

  get report(): Omit<MatchReport, keyof MatchRecord | "isPaused"> & Pick<MatchReport, "log"> {
    const { match } = this;
    const { view, secrets, due } = this.look();
    return {
      log: this.lines.slice(-LINES_SHOWN),
      // A match keeps it from all else, lest a secret get out.
      state: plain(Reflect.get(match, "state")),
      view: plain(view),
      secrets,
      due,
      decisions:
        match instanceof TurnMatch ? range(match.seats).map((it) => match.decisionOf(it)) : [],
      eventCount: match.events.count,
    };
  }

  /** Asks all that a room would, since any of it may throw. */
  private look(): Pick<MatchReport, "view" | "secrets" | "due"> {
    const { match } = this;
    const { view, result } = match;
    if (match instanceof LiveMatch) return { view, due: [] };
    const secrets = match.game.secret && range(match.seats).map((it) => plain(match.secretOf(it)));
    return { view, secrets, due: result ? [] : match.due };
  }

  private playTurn(match: TurnMatch, entry: TurnEntry): void {
    const { who, what } = this.describe(entry);
    if ("latecomer" in entry && !this.deal.seats[entry.latecomer]) {
      throw new TurnedDown("seats a latecomer, who has no phone here");
    }
    const outcome = match.redo(entry);
    if (isRefused(outcome)) {
      throw new TurnedDown(`(${who}: ${what}) is now refused as ${outcome.refusal.code}`);
    }
  }

  private playTicks(match: LiveMatch, entry: LiveEntry): void {
    const start = match.tick;
    try {
      while (match.tick < entry.tick) {
        if (match.result) throw new TurnedDown("comes after the match's end");
        for (const [tick, seat, ...packed] of entry.inputs) {
          if (tick === match.tick)
            this.inputs[seat] = packed.flatMap((it) => unpackInput(it) ?? []);
        }
        const suits = (inputs: Input[], seat: number): boolean =>
          inputs.every(({ tap }) => match.isSteering(seat) === (tap === undefined));
        if (!this.inputs.every(suits))
          throw new TurnedDown("has an input that its seat cannot give");
        match.step(this.inputs);
      }
    } catch (error) {
      const { tick } = match;
      if (tick > start) this.log.push({ tick, inputs: entry.inputs.filter(([at]) => at < tick) });
      throw error;
    }
  }

  private describe(entry: LogEntry): Pick<LogLine, "who" | "what"> {
    const nameOf = (seat: number): string => this.deal.seats[seat]?.name ?? `Seat ${seat}`;
    if ("tick" in entry) {
      return { who: `To tick ${entry.tick}`, what: `changes of input: ${entry.inputs.length}` };
    }
    if ("timeUp" in entry) return { who: "Time up", what: inBrief(entry) };
    if ("prompts" in entry) return { who: "Prompts", what: inBrief(entry.prompts) };
    if ("latecomer" in entry) return { who: nameOf(entry.latecomer), what: "comes late" };
    return { who: nameOf(entry.seat), what: inBrief(entry.action) };
  }
}

function inBrief(value: unknown): string {
  return inspect(value, {
    depth: 4,
    breakLength: Infinity,
    compact: true,
    maxArrayLength: 12,
    maxStringLength: LONGEST_TEXT,
  });
}

/** A copy that JSON can hold. A state, unlike a view, may have maps, sets and circles. */
function plain(value: unknown, above: readonly unknown[] = []): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : inspect(value);
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value !== "object") return value === undefined ? value : inspect(value);
  if (above.includes(value)) return "[circular]";
  const inner = (item: unknown): unknown => plain(item, [...above, value]);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, inner);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)]));
}
