import type { Seat } from "../../../shared/kit/contract.ts";
import { DEMO_SECONDS } from "../../../shared/match/demo.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import { refuse, type Refused } from "../../../shared/refusal.ts";
import type { Connections } from "../connections.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import type { RoomParts } from "../stored-room.ts";
import { WaitClock } from "../wait-clock.ts";
import { visitorOf, type Visitor } from "../visitor.ts";

/** For the party's TV to come to the match. A slow one has the match's code to fetch and run first. */
const ARRIVAL_MS = 20_000;
/** For a TV that has left the match to come back, as after a reload. */
const RETURN_MS = 5000;

/** The demonstration with which a match may open. It is a pause, and nothing of it is stored. */
export class Demo {
  private readonly recorded: RecordedMatch;
  private readonly connections: Connections;
  private readonly clock: WaitClock;
  private readonly skippers = new Set<Seat>();
  /** The seats whose people are connected, as of the latest job. */
  private present: Seat[] = [];
  /** Its time runs from when a TV first comes, so that a slow one misses nothing. */
  private hasBegun = false;
  private isOver: boolean;

  constructor(parts: RoomParts, recorded: RecordedMatch) {
    const { services, lease, jobs, connections, requests, onClose } = parts;
    this.recorded = recorded;
    this.connections = connections;
    this.clock = new WaitClock(services.tempo, jobs);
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
    const secondsLeft = this.hasBegun ? this.clock.secondsLeft("end") : DEMO_SECONDS;
    return { secondsLeft, present: this.present, ready };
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
    this.hasBegun ||= hasScreen;
    const patienceMs = this.hasBegun ? RETURN_MS : ARRIVAL_MS;
    this.clock.set([
      ...(this.hasBegun ? [{ ...wait, subject: "end", patienceMs: DEMO_SECONDS * 1000 }] : []),
      ...(hasScreen ? [] : [{ ...wait, subject: "screen", patienceMs }]),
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
