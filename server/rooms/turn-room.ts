import * as z from "zod/mini";
import type { Phase, Seat } from "../../shared/kit/contract.ts";
import type { GameEvent } from "../../shared/kit/events.ts";
import { makeSeed, Random } from "../../shared/kit/random.ts";
import { itemAt, sum } from "../../shared/lists.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import type { TurnMatch } from "../../shared/match/turn-match.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { BallotBox } from "./ballot-box.ts";
import { makeMatchParts, type MatchParts } from "./match-parts.ts";
import { viewMatch, type SeatDetails } from "./match-view.ts";
import { MissedTurns } from "./missed-turns.ts";
import { RecordedMatch } from "./recorded-match.ts";
import { Secrets } from "./secrets.ts";
import type { RoomParts, StoredRoom } from "./stored-room.ts";
import { TurnClock, type Wait } from "./turn-clock.ts";
import type { Visitor } from "./visitor.ts";

const BOT_PAUSE_MS = 700;
/** Time to load the board and read "Play!" before anything moves. */
const OPENING_MS = 2000;
/** For second thoughts, once the last vote is in. */
const LAST_VOTE_MS = 1500;

const Act = z.object({ decision: z.int(), action: z.unknown() });

interface TurnParts extends MatchParts<TurnMatch> {
  readonly clock: TurnClock;
  readonly missedTurns: MissedTurns;
  readonly secrets: Secrets;
  readonly ballotBox: BallotBox;
}

export async function openTurnRoom(parts: RoomParts): Promise<StoredRoom> {
  const { services, jobs, requests, connections, onClose } = parts;
  const recorded = await RecordedMatch.load<TurnMatch>(parts);
  const missedTurns = new MissedTurns(recorded);
  const clock = new TurnClock(services.tempo, jobs);
  clock.allowForAnimation(OPENING_MS);
  onClose(() => clock.stop());

  const matchParts = makeMatchParts(parts, recorded, missedTurns);
  const secrets = new Secrets(recorded, matchParts.publisher);
  const ballotBox = new BallotBox(recorded, connections);
  const room = new TurnRoom({ ...matchParts, clock, missedTurns, secrets, ballotBox });
  requests.answer("vote", (visitor, sent) => ballotBox.take(visitor, sent));
  requests.answer("act", (visitor, sent) => room.act(visitor, sent));
  requests.answer("come-back", (visitor) => room.welcome(visitor));
  return room;
}

/** Runs a match of any turn game: stores each action, and then sends its patch at once. */
class TurnRoom implements StoredRoom {
  private readonly parts: TurnParts;
  private readonly botRandom = new Random(makeSeed());
  /** As of the latest job. */
  private due: Seat[] = [];
  private phase: Phase | undefined;
  /** The key of the latest phase in which each seat's person acted. */
  private readonly actedIn = new Map<Seat, number | undefined>();

  constructor(parts: TurnParts) {
    this.parts = parts;
  }

  isMember(tokenHash: string): boolean {
    return this.parts.recorded.roster.isMember(tokenHash);
  }

  catchUp(): Promise<void> {
    return this.parts.recorded.catchUp();
  }

  welcome({ tokenHash }: Visitor): undefined {
    const { recorded, missedTurns } = this.parts;
    const seat = recorded.roster.seatOf(tokenHash);
    if (seat !== undefined) missedTurns.forgive(seat);
  }

  async act(visitor: Visitor, sent: unknown): Promise<Refused | undefined> {
    const { roster } = this.parts.recorded;
    const seat = roster.seatOf(visitor.tokenHash);
    if (seat === undefined) return refuse({ code: "only-watching" });
    const request = Act.safeParse(sent);
    if (!request.success) return refuse({ code: "bad-request" });
    if (roster.isPausedByHost) return refuse({ code: "match-paused" });
    const refused = await this.play(seat, request.data.decision, request.data.action);
    if (!refused) this.actedIn.set(seat, this.phase?.key);
    return refused ?? this.welcome(visitor);
  }

  settle(): void {
    const { recorded, attendance, pause, clock } = this.parts;
    attendance.take();
    this.due = recorded.isPlaying ? recorded.match.due : [];
    this.phase = recorded.isPlaying ? recorded.match.phase : undefined;
    clock.set(pause.isOn ? [] : [...this.seatWaits(), ...this.phaseWaits()]);
  }

  publish(): void {
    const { publisher, secrets, ballotBox } = this.parts;
    const match = viewMatch(this.parts, (seat) => this.detailsOf(seat));
    match.step = secrets.tell();
    match.clock = this.viewClock();
    match.ballot = this.phase && ballotBox.view;
    publisher.showAll(match);
  }

  private viewClock(): MatchView["clock"] {
    const { phase } = this;
    if (!phase || phase.isShow) return undefined;
    const secondsLeft = this.parts.clock.secondsLeft("phase");
    return { phase: phase.key, seconds: this.secondsOf(phase), secondsLeft };
  }

  private secondsOf({ seconds, isShow }: Phase): number {
    return isShow ? seconds : Math.round(seconds * this.parts.recorded.roster.timeFactor);
  }

  private detailsOf(seat: Seat): SeatDetails {
    const { recorded, attendance, clock } = this.parts;
    return {
      isDue: this.due.includes(seat),
      decision: recorded.match.decisionOf(seat),
      secondsLeft: attendance.isPlayedByBot(seat) ? 0 : clock.secondsLeft(seat),
    };
  }

  private phaseWaits(): Wait[] {
    const { phase, due } = this;
    if (!phase) return [];
    const wait = { serial: phase.key, onTimeUp: () => this.endPhase() };
    const waits = [{ ...wait, subject: "phase", patienceMs: this.secondsOf(phase) * 1000 }];
    const isAllIn = due.length === 0 && this.parts.ballotBox.isAllIn;
    return isAllIn ? [...waits, { ...wait, subject: "votes", patienceMs: LAST_VOTE_MS }] : waits;
  }

  private seatWaits(): Wait[] {
    const { recorded, attendance } = this.parts;
    if (!recorded.match.game.safeAction) return [];
    const people = this.due.filter((seat) => !attendance.isPlayedByBot(seat));
    // A decision that anybody can make for all is left to the people.
    const deciders = recorded.match.isOneForAll && people.length > 0 ? people : this.due;
    return deciders.map((seat) => this.waitFor(seat)).filter((wait) => wait.patienceMs > 0);
  }

  private waitFor(seat: Seat): Wait {
    const { recorded, attendance } = this.parts;
    const decision = recorded.match.decisionOf(seat);
    const turnMs = this.phase ? 0 : recorded.roster.turnSeconds * 1000;
    return {
      subject: seat,
      serial: decision,
      patienceMs: attendance.isPlayedByBot(seat) ? BOT_PAUSE_MS : turnMs,
      onTimeUp: () => this.stepIn(seat, decision),
    };
  }

  private async stepIn(seat: Seat, decision: number): Promise<void> {
    const { recorded, attendance, missedTurns } = this.parts;
    const { match } = recorded;
    const { game, isOneForAll } = match;
    const missing = (isOneForAll ? this.due : [seat]).filter(
      (one) => !attendance.isPlayedByBot(one),
    );
    const choice = attendance.isPlayedByBot(seat) && game.botAction ? "botAction" : "safeAction";
    const refused = await this.play(seat, decision, match.advise(choice, seat, this.botRandom));
    if (refused) throw new Error(`The room's own move was refused: ${refused.refusal.code}`);
    for (const one of missing) missedTurns.add(one);
  }

  private async endPhase(): Promise<void> {
    const { recorded, attendance, missedTurns, ballotBox } = this.parts;
    const events = recorded.match.timeUp(ballotBox.counts);
    if (isRefused(events)) throw new Error("The end of a phase was refused");
    await this.store(events);
    if (!recorded.match.game.safeAction) return;
    const idle = this.due.filter((seat) => this.actedIn.get(seat) !== this.phase?.key);
    for (const seat of idle) missedTurns.addPhase(seat, attendance.presences[seat]);
  }

  private async play(seat: Seat, decision: number, action: unknown): Promise<Refused | undefined> {
    const { match, record } = this.parts.recorded;
    if (record.status === "abandoned") return refuse({ code: "match-over" });
    const events = match.answer(seat, decision, action);
    if (isRefused(events)) return events;
    await this.store(events);
    return undefined;
  }

  /** Stores the latest entry of the log, which brought these events. */
  private async store(events: readonly GameEvent[]): Promise<void> {
    const { recorded, clock } = this.parts;
    const { match } = recorded;
    await recorded.append(itemAt(match.log, match.log.length - 1));
    clock.allowForAnimation(sum(events.map((event) => match.game.pace(event))));
  }
}
