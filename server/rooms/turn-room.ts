import * as z from "zod/mini";
import type { Seat } from "../../shared/kit/contract.ts";
import { makeSeed, Random } from "../../shared/kit/random.ts";
import { itemAt, sum } from "../../shared/lists.ts";
import type { TurnMatch } from "../../shared/match/turn-match.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { makeMatchParts, type MatchParts } from "./match-parts.ts";
import { viewMatch, type SeatDetails } from "./match-view.ts";
import { MissedTurns } from "./missed-turns.ts";
import { RecordedMatch } from "./recorded-match.ts";
import type { RoomParts, StoredRoom } from "./stored-room.ts";
import { TurnClock, type Wait } from "./turn-clock.ts";
import type { Visitor } from "./visitor.ts";

const BOT_PAUSE_MS = 700;
/** Time to load the board and read "Play!" before anything moves. */
const OPENING_MS = 2000;

const Act = z.object({ decision: z.int(), action: z.unknown() });

interface TurnParts extends MatchParts<TurnMatch> {
  readonly clock: TurnClock;
  readonly missedTurns: MissedTurns;
}

export async function openTurnRoom(parts: RoomParts): Promise<StoredRoom> {
  const { services, jobs, requests, onClose } = parts;
  const recorded = await RecordedMatch.load<TurnMatch>(parts);
  const missedTurns = new MissedTurns(recorded);
  const clock = new TurnClock(services.tempo, jobs);
  clock.allowForAnimation(OPENING_MS);
  onClose(() => clock.stop());

  const room = new TurnRoom({
    ...makeMatchParts(parts, recorded, missedTurns),
    clock,
    missedTurns,
  });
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
    return refused ?? this.welcome(visitor);
  }

  settle(): void {
    const { recorded, attendance, pause, clock } = this.parts;
    attendance.take();
    this.due = recorded.isPlaying ? recorded.match.due : [];
    clock.set(pause.isOn || !recorded.match.game.safeAction ? [] : this.waits());
  }

  publish(): void {
    this.parts.publisher.showAll(viewMatch(this.parts, (seat) => this.detailsOf(seat)));
  }

  private detailsOf(seat: Seat): SeatDetails {
    const { recorded, attendance, clock } = this.parts;
    return {
      isDue: this.due.includes(seat),
      decision: recorded.match.decisionOf(seat),
      secondsLeft: attendance.isPlayedByBot(seat) ? 0 : clock.secondsLeft(seat),
    };
  }

  private waits(): Wait[] {
    const { recorded, attendance } = this.parts;
    const people = this.due.filter((seat) => !attendance.isPlayedByBot(seat));
    // A decision that anybody can make for all is left to the people.
    const deciders = recorded.match.isOneForAll && people.length > 0 ? people : this.due;
    return deciders.map((seat) => this.waitFor(seat)).filter((wait) => wait.patienceMs > 0);
  }

  private waitFor(seat: Seat): Wait {
    const { recorded, attendance } = this.parts;
    const decision = recorded.match.decisionOf(seat);
    return {
      subject: seat,
      serial: decision,
      patienceMs: attendance.isPlayedByBot(seat)
        ? BOT_PAUSE_MS
        : recorded.roster.turnSeconds * 1000,
      onTimeUp: () => this.stepIn(seat, decision),
    };
  }

  private async stepIn(seat: Seat, decision: number): Promise<void> {
    const { recorded, attendance, missedTurns } = this.parts;
    const { game, view, isOneForAll } = recorded.match;
    const missing = (isOneForAll ? this.due : [seat]).filter(
      (one) => !attendance.isPlayedByBot(one),
    );
    const choice = attendance.isPlayedByBot(seat) && game.botAction ? "botAction" : "safeAction";
    const refused = await this.play(seat, decision, game[choice]?.(view, seat, this.botRandom));
    if (refused) throw new Error(`The room's own move was refused: ${refused.refusal.code}`);
    for (const one of missing) missedTurns.add(one);
  }

  private async play(seat: Seat, decision: number, action: unknown): Promise<Refused | undefined> {
    const { recorded, clock } = this.parts;
    const { match, record } = recorded;
    if (record.status === "abandoned") return refuse({ code: "match-over" });
    const events = match.answer(seat, decision, action);
    if (isRefused(events)) return events;

    await recorded.append(itemAt(match.log, match.log.length - 1));
    clock.allowForAnimation(sum(events.map((event) => match.game.pace(event))));
    return undefined;
  }
}
