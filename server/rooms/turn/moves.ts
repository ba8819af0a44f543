import type { Seat } from "../../../shared/kit/contract.ts";
import type { GameEvent } from "../../../shared/kit/events.ts";
import { itemAt, sum } from "../../../shared/lists.ts";
import { breach } from "../../../shared/match/game-fault.ts";
import type { TurnMatch } from "../../../shared/match/turn-match.ts";
import { isRefused, refuse, type Refused } from "../../../shared/refusal.ts";
import { random } from "../../random.ts";
import type { PromptStore } from "../../store/prompts.ts";
import { Censor } from "../match/censor.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";
import type { WaitClock } from "../wait-clock.ts";

/** Far more than a full room of latecomers and a round of hidden works come to. */
const MOST_ENTRIES_UNASKED = 500;

/** Plays and stores all that goes into a turn game's log. */
export class Moves {
  private readonly recorded: RecordedMatch<TurnMatch>;
  private readonly clock: WaitClock;
  private readonly prompts: PromptStore;

  constructor(recorded: RecordedMatch<TurnMatch>, clock: WaitClock, prompts: PromptStore) {
    this.recorded = recorded;
    this.clock = clock;
    this.prompts = prompts;
  }

  get censor(): Censor {
    const { match, record, roster } = this.recorded;
    return new Censor({ game: match.game, options: record.options, log: match.log }, roster);
  }

  async play(seat: Seat, decision: number, action: unknown): Promise<Refused | undefined> {
    const { match, record } = this.recorded;
    if (record.status === "abandoned") return refuse({ code: "match-over" });
    if (this.isFiltered(seat, action)) return refuse({ code: "filtered" });
    const events = match.answer(seat, decision, action);
    if (isRefused(events)) return events;
    await this.store(events);
    await this.goOn();
    return undefined;
  }

  async endPhase(counts: number[] | undefined): Promise<void> {
    await this.timeUp(counts);
    await this.goOn();
  }

  /** Does all that nobody waits to see: seats latecomers, deals prompts, and skips what is hidden. */
  async goOn(): Promise<void> {
    for (let entries = 0; this.recorded.isPlaying; entries++) {
      const { match, roster } = this.recorded;
      if (entries > MOST_ENTRIES_UNASKED) throw breach("It never stops wanting prompts or phases");
      if (roster.latecomer && match.letsLatecomersIn) await this.store(match.seatLatecomer());
      else if (match.promptsWanted > 0) await this.store(match.deal(await this.choosePrompts()));
      else if (match.subjects.some((it) => this.censor.hides(it))) await this.timeUp();
      else if (match.isStuck) throw breach("Nobody is due, and there is no phase and no result");
      else return;
    }
  }

  private async timeUp(counts?: number[]): Promise<void> {
    const { match } = this.recorded;
    const key = match.phase?.key;
    const events = match.timeUp(counts);
    // Its clock has run out, and would ring again at once.
    if (match.phase?.key === key && !match.result) throw breach("timeUp did not end the phase");
    await this.store(events);
  }

  private isFiltered(seat: Seat, wanted: unknown): boolean {
    const { match, roster } = this.recorded;
    if (!match.game.works || !roster.filtersWords) return false;
    const action = match.parseAction(seat, wanted);
    return !isRefused(action) && this.censor.filters(match.game.works.madeBy(action));
  }

  private choosePrompts(): Promise<string[]> {
    const { partyId, record, roster, match } = this.recorded;
    const { censor } = this;
    const { pack } = match;
    const isText = Array.isArray(pack) && pack.every((it) => typeof it === "string");
    if (!isText) throw breach("A pack of prompts must be a list of text");
    return this.prompts.choose({
      partyId,
      gameId: record.game,
      pack,
      count: match.promptsWanted,
      random,
      isAllowed: ({ text, memberId }) =>
        !roster.mutedIds.some((id) => id === memberId) && !censor.filters(text),
    });
  }

  /** Stores the latest entry of the log, which brought these events. */
  private async store(events: readonly GameEvent[] | Refused): Promise<void> {
    if (isRefused(events)) throw breach("It has no prompts to deal, or a phase without timeUp");
    const { match } = this.recorded;
    await this.recorded.append(itemAt(match.log, match.log.length - 1));
    this.clock.allowForAnimation(sum(events.map((event) => match.game.pace(event))));
  }
}
