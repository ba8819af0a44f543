import assert from "node:assert/strict";
import type { AnyGame, LiveView, TurnGame } from "../../shared/kit/contract.ts";
import type { MatchRecord, TurnEntry } from "../../shared/match/record.ts";
import { Replay } from "../../shared/match/replay.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { TurnMatch } from "../../shared/match/turn-match.ts";
import { verifyRecord, type Witness } from "../../shared/match/verify.ts";
import { readRing, RING_SIZE } from "../../shared/wire/ring.ts";

const MOST_TICKS_LOST = 60;

/** All that the players of one match have been shown or promised. */
export class MatchLedger {
  readonly witness: Required<Witness>;
  /** By "seat/decision". One that went unanswered may be sent again, changed. */
  readonly sent = new Map<string, string[]>();
  readonly acknowledged = new Map<string, string>();
  life = -1;
  tick = 0;
  mostTicksLost = 0;
  milestones = 0;
  isFinished = false;
  private readonly game: AnyGame;
  private readonly events: string[] = [];
  /** By "seat/step", as JSON. */
  private readonly secrets = new Map<string, string | undefined>();
  private decisions: number[] = [];
  /** The words and drawings on show, by step. */
  private readonly exhibits = new Map<number, string>();
  private record: MatchRecord | undefined;

  constructor(game: AnyGame, commitment: string) {
    this.game = game;
    this.witness = { commitment, contributions: [] };
  }

  /** Whether a kill now would have something to lose. In a game with works, some must be on show. */
  get isInPlay(): boolean {
    const lacksWorks = [...this.exhibits.values()].at(-1) === "[]";
    return !this.isFinished && !lacksWorks && (this.tick > 0 || this.acknowledged.size > 0);
  }

  see(view: MatchView, life: number): void {
    if (life < this.life) return;
    const { tick = 0 } = view.view as Partial<LiveView>;
    if (life > this.life) this.checkRevival(view, tick);
    this.life = life;
    this.tick = Math.max(this.tick, tick);
    this.isFinished ||= view.status === "finished";
    this.decisions = [...view.seats].map(({ decision }, seat) =>
      Math.max(decision, this.decisions[seat] ?? 0),
    );
    if (this.game.kind === "turn" && this.game.works) this.seeExhibits(view);
    const first = Math.max(this.events.length, view.eventCount - RING_SIZE);
    for (const [at, event] of readRing(view.events, view.eventCount, first).entries()) {
      this.events[first + at] = event;
      if (this.isMilestone(event)) this.milestones++;
    }
  }

  seeSecret(seat: number, step: number, secret: unknown): void {
    this.secrets.set(`${seat}/${step}`, JSON.stringify(secret));
  }

  checkRecord(record: MatchRecord): void {
    if (this.record) return assert.deepEqual(record, this.record, "A record has changed");
    this.record = record;
    assert.equal(record.status, "finished");
    const checks = Object.entries<boolean | undefined>(
      verifyRecord(this.game, record, this.witness),
    );
    const failed = checks.filter(([, holds]) => holds === false);
    assert.deepEqual(failed, [], "A record does not verify");

    const replay = new Replay(this.game, record);
    for (let position = 0; position <= replay.length; position++) {
      const { count } = replay.match.events;
      replay.seek(position);
      this.checkEvents(replay.match.events.slots, replay.match.events.count, count);
    }
    assert.ok(replay.match.events.count >= this.events.length, "A record lacks events");
    if (this.game.kind === "turn") this.checkActions(this.game, record);
  }

  private seeExhibits({ step, exhibits }: MatchView): void {
    const shown = JSON.stringify(exhibits);
    assert.equal(shown, this.exhibits.get(step) ?? shown, "What was on show has changed");
    this.exhibits.set(step, shown);
  }

  private checkActions(game: TurnGame, record: MatchRecord): void {
    const match = new TurnMatch(game, record);
    const stored = new Map<string, string>();
    const timedOut = new Set<number>();
    for (const [step, entry] of (record.log as TurnEntry[]).entries()) {
      for (const seat of record.seats.keys()) {
        const told = this.secrets.get(`${seat}/${step}`);
        if (told) assert.equal(told, JSON.stringify(match.secretOf(seat)), "A secret changed");
      }
      if ("timeUp" in entry) for (const seat of match.due) timedOut.add(seat);
      else if ("action" in entry) {
        const { seat, action } = entry;
        const [key, played] = [`${seat}/${match.decisionOf(seat)}`, JSON.stringify(action)];
        stored.set(key, played);
        // A bot may sit in for someone who was cut off as a phase ran out.
        const isBots = record.seats[seat]?.isBot || timedOut.has(seat);
        assert.ok(isBots || this.sent.get(key)?.includes(played), `Nobody sent ${key}`);
      }
      match.replay([entry]);
    }
    for (const [key, action] of this.acknowledged) {
      assert.equal(stored.get(key), action, "An acknowledged action was lost");
    }
  }

  private checkRevival(view: MatchView, tick: number): void {
    assert.ok(!this.isFinished || view.status === "finished", "A match's end was lost");
    for (const [seat, decision] of this.decisions.entries()) {
      assert.ok(view.seats[seat]!.decision >= decision, "An action that was shown was lost");
    }
    const lost = this.tick - tick;
    assert.ok(lost <= MOST_TICKS_LOST, `${lost} ticks were lost`);
    this.mostTicksLost = Math.max(this.mostTicksLost, lost);
    this.tick = tick;

    const undone = this.events.splice(view.eventCount);
    const promised = undone.filter((it) => this.game.kind === "turn" || this.isMilestone(it));
    assert.deepEqual(promised, [], "Events that were shown were lost");
    this.checkEvents(view.events, view.eventCount, Math.max(0, view.eventCount - RING_SIZE));
  }

  private checkEvents(slots: string[], count: number, first: number): void {
    for (const [at, event] of readRing(slots, count, first).entries()) {
      assert.equal(event, this.events[first + at] ?? event, "An event that was shown has changed");
    }
  }

  private isMilestone(packed: string): boolean {
    return this.game.kind === "live" && this.game.isMilestone(this.game.events.unpack(packed));
  }
}
