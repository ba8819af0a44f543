import * as z from "zod/mini";
import type { Phase, Seat } from "../../../shared/kit/contract.ts";
import { blamingGame, breach, inWords } from "../../../shared/match/game-fault.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { TurnMatch } from "../../../shared/match/turn-match.ts";
import { refuse, type Refused } from "../../../shared/refusal.ts";
import { random } from "../../random.ts";
import { BallotBox } from "./ballot-box.ts";
import { Demo } from "../match/demo.ts";
import { Drafts } from "./drafts.ts";
import { makeMatchParts, type MatchParts } from "../match/match-parts.ts";
import { viewMatch, type SeatDetails } from "../match/match-view.ts";
import { MissedTurns } from "./missed-turns.ts";
import { Moves } from "./moves.ts";
import { RecordedMatch } from "../match/recorded-match.ts";
import { Secrets } from "./secrets.ts";
import type { RoomParts, StoredRoom } from "../stored-room.ts";
import { WaitClock, type Wait } from "../wait-clock.ts";
import { visitorOf, type Visitor } from "../visitor.ts";

const BOT_PAUSE_MS = 700;
/** Time to load the board and read "Play!" before anything moves. */
const OPENING_MS = 2000;
/** For second thoughts, once the last vote is in. */
const LAST_VOTE_MS = 1500;
/** For a reload, once a phase waits only for people who are offline. */
const ABSENCE_MS = 10_000;

const Act = z.object({ decision: z.int(), action: z.unknown() });

interface TurnParts extends MatchParts<TurnMatch> {
  readonly clock: WaitClock;
  readonly missedTurns: MissedTurns;
  readonly secrets: Secrets;
  readonly ballotBox: BallotBox;
  readonly drafts: Drafts;
  readonly moves: Moves;
}

export async function openTurnRoom(parts: RoomParts): Promise<StoredRoom> {
  const { services, jobs, requests, connections, onClose } = parts;
  const recorded = await RecordedMatch.load<TurnMatch>(parts);
  const missedTurns = new MissedTurns(recorded);
  const clock = new WaitClock(services.tempo, jobs);
  clock.allowForAnimation(OPENING_MS);
  onClose(() => clock.stop());

  const matchParts = makeMatchParts(parts, recorded, missedTurns, new Demo(parts, recorded));
  const secrets = new Secrets(recorded, matchParts.publisher);
  const ballotBox = new BallotBox(recorded, connections);
  const drafts = new Drafts(recorded);
  const moves = new Moves(recorded, clock, services.store.prompts);
  await moves.goOn();
  const own = { clock, missedTurns, secrets, ballotBox, drafts, moves };
  const room = new TurnRoom({ ...matchParts, ...own });
  requests.answerAtOnce("draft", (sender, sent) => drafts.take(visitorOf(sender), sent));
  requests.answer("vote", (visitor, sent) => ballotBox.take(visitor, sent));
  requests.answer("act", (visitor, sent) => room.act(visitor, sent));
  requests.answer("come-back", (visitor) => room.welcome(visitor));
  return room;
}

/** Runs a match of any turn game: stores each action, and then sends its patch at once. */
class TurnRoom implements StoredRoom {
  private readonly parts: TurnParts;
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

  async catchUp(): Promise<void> {
    await this.parts.recorded.catchUp();
    await this.parts.moves.goOn();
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
    this.parts.demo.skip(seat);
    const refused = await this.parts.moves.play(seat, request.data.decision, request.data.action);
    if (!refused) this.actedIn.set(seat, this.phase?.key);
    return refused ?? this.welcome(visitor);
  }

  settle(): void {
    const { recorded, attendance, demo, pause, clock } = this.parts;
    attendance.take();
    demo.settle();
    this.due = recorded.isPlaying ? recorded.match.due : [];
    this.phase = recorded.isPlaying ? recorded.match.phase : undefined;
    clock.set(pause.isOn ? [] : [...this.seatWaits(), ...this.phaseWaits()]);
  }

  publish(): void {
    const { recorded, publisher, secrets, ballotBox, moves } = this.parts;
    const { censor } = moves;
    const match = viewMatch(this.parts, (seat) => this.detailsOf(seat));
    match.step = secrets.tell(censor);
    // Anybody who has the link can open a match that is over.
    if (recorded.isPlaying)
      match.exhibits = recorded.match.worksOnShow.map((it) => censor.exhibit(it));
    match.clock = this.viewClock();
    match.ballot = this.phase && ballotBox.view;
    blamingGame(() => publisher.showAll(match));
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
    const { ballotBox, attendance } = this.parts;
    if (!due.every((seat) => attendance.presences[seat] === "offline")) return waits;
    if (due.length > 0 && ballotBox.isAllIn !== false) {
      return [...waits, { ...wait, subject: "absent", patienceMs: ABSENCE_MS }];
    }
    const votes = { ...wait, subject: "votes", patienceMs: LAST_VOTE_MS };
    return ballotBox.isAllIn ? [...waits, votes] : waits;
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
    const { recorded, attendance, missedTurns, moves } = this.parts;
    if (await this.playDraft(seat)) return;
    const { match } = recorded;
    const { game, isOneForAll } = match;
    const missing = (isOneForAll ? this.due : [seat]).filter(
      (one) => !attendance.isPlayedByBot(one),
    );
    const choice = attendance.isPlayedByBot(seat) && game.botAction ? "botAction" : "safeAction";
    const action = match.advise(choice, seat, random);
    const { refusal } = (await moves.play(seat, decision, action)) ?? {};
    if (refusal)
      throw breach(`${choice} gave ${inWords(action)}, which was refused: ${refusal.code}`);
    for (const one of missing) missedTurns.add(one);
  }

  private async endPhase(): Promise<void> {
    const { recorded, attendance, missedTurns, ballotBox, moves } = this.parts;
    const key = this.phase?.key;
    const isStillOn = (): boolean => recorded.match.phase?.key === key;
    for (const seat of this.due) {
      if (isStillOn() && (await this.playDraft(seat))) this.actedIn.set(seat, key);
    }
    if (isStillOn()) await moves.endPhase(ballotBox.counts);
    if (!recorded.match.game.safeAction) return;
    const idle = this.due.filter((seat) => this.actedIn.get(seat) !== key);
    for (const seat of idle) missedTurns.addPhase(seat, attendance.presences[seat]);
  }

  /** Whether the seat had one, and the rules took it. */
  private async playDraft(seat: Seat): Promise<boolean> {
    const { recorded, drafts, moves, missedTurns, attendance } = this.parts;
    const draft = drafts.of(seat);
    if (draft === undefined) return false;
    if (await moves.play(seat, recorded.match.decisionOf(seat), draft)) return false;
    if (attendance.presences[seat] === "here") missedTurns.forgive(seat);
    return true;
  }
}
