import type { Seat } from "../../shared/kit/contract.ts";
import { DEMO_SECONDS } from "../../shared/match/demo.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { Connections } from "./connections.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import type { RoomParts } from "./stored-room.ts";
import { TurnClock } from "./turn-clock.ts";
import { visitorOf, type Visitor } from "./visitor.ts";

/** For a TV to come to the match, or to reload. */
const SCREEN_MS = 5000;

/** The demonstration with which a match may open. It is a pause, and nothing of it is stored. */
export class Demo {
  private readonly recorded: RecordedMatch;
  private readonly connections: Connections;
  private readonly clock: TurnClock;
  private readonly skippers = new Set<Seat>();
  /** The seats whose people are connected, as of the latest job. */
  private present: Seat[] = [];
  private isOver: boolean;

  constructor(parts: RoomParts, recorded: RecordedMatch) {
    const { services, lease, jobs, connections, requests, onClose } = parts;
    this.recorded = recorded;
    this.connections = connections;
    this.clock = new TurnClock(services.tempo, jobs);
    // Only a match's first room runs it, so a restart never brings it back in mid-game.
    this.isOver = !recorded.roster.hasDemo || lease.owner > 1;
    onClose(() => this.clock.stop());
    requests.answer("skip-demo", (visitor) => this.take(visitor));
  }

  get isOn(): boolean {
    return !this.isOver;
  }

  get view(): MatchView["demo"] {
    if (this.isOver) return undefined;
    const ready = this.present.filter((seat) => this.skippers.has(seat));
    return { secondsLeft: this.clock.secondsLeft("end"), present: this.present, ready };
  }

  /** Whoever plays wants to skip it too, so a program need know nothing of it. */
  skip(seat: Seat): void {
    if (this.isOver) return;
    this.skippers.add(seat);
    this.endIfAllSkip();
  }

  settle(): void {
    if (this.isOver) return;
    const { roster, isPlaying } = this.recorded;
    const tokens = this.connections.open.map((connection) => visitorOf(connection).tokenHash);
    this.present = tokens.flatMap((it) => roster.seatOf(it) ?? []).toSorted((a, b) => a - b);
    const wait = { serial: 0, onTimeUp: () => Promise.resolve(this.end()) };
    const hasScreen = tokens.some((it) => roster.isScreen(it));
    this.clock.set([
      { ...wait, subject: "end", patienceMs: DEMO_SECONDS * 1000 },
      ...(hasScreen ? [] : [{ ...wait, subject: "screen", patienceMs: SCREEN_MS }]),
    ]);
    if (isPlaying) this.endIfAllSkip();
    else this.end();
  }

  /** A press that comes too late is no mistake. */
  private take({ tokenHash }: Visitor): Refused | undefined {
    const seat = this.recorded.roster.seatOf(tokenHash);
    if (seat === undefined) return refuse({ code: "only-watching" });
    this.skip(seat);
    return undefined;
  }

  private endIfAllSkip(): void {
    const { present, skippers } = this;
    if (present.length > 0 && present.every((seat) => skippers.has(seat))) this.end();
  }

  private end(): void {
    this.isOver = true;
    this.clock.stop();
  }
}
