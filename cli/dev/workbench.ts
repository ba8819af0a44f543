import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  sayHeld,
  type Mistake,
  type Orders,
  type Report,
  type Setup,
} from "../../shared/match/dev-report.ts";
import { CLASSIC, idInMode, inMode } from "../../shared/match/modes.ts";
import { modeOf, type MatchRecord } from "../../shared/match/record.ts";
import { pickedRules } from "../../shared/party/board-games.ts";
import type { Build, Builder } from "./builder.ts";
import type { Dealer, Snapshot } from "./dealer.ts";
import { Follower } from "./follower.ts";
import {
  asThrown,
  placeOfBadValue,
  sayMistake,
  traceBuildFailure,
  traceThrow,
  type Thrown,
} from "./mistakes.ts";
import type { DevPages } from "./pages.ts";
import { Rerun } from "./rerun.ts";
import { fitSetup, reportTable } from "./seating.ts";

/** A throw in a painted board comes again on every frame, perhaps in other words. */
const MOST_MISTAKES = 5;

/** Keeps a match going on the latest build of a game that worked. */
export class Workbench {
  private readonly builder: Builder;
  private readonly dealer: Dealer;
  private readonly pages: DevPages;
  private readonly follower = new Follower();
  private queue = Promise.resolve();
  private build: Build | undefined;
  private buildMistakes: Mistake[] = [];
  private playMistakes: Mistake[] = [];
  private wanted: Partial<Setup> = {};
  private shown: Pick<Report, "setup" | "table" | "match" | "held"> = {};
  /** A match on which the rules have thrown. The edit that mends them gets all of it back. */
  private rescued: MatchRecord | undefined;

  constructor(builder: Builder, dealer: Dealer, pages: DevPages) {
    this.builder = builder;
    this.dealer = dealer;
    this.pages = pages;
  }

  get report(): Report {
    const mistakes = this.buildMistakes.length > 0 ? this.buildMistakes : this.playMistakes;
    return { gameId: basename(this.builder.folder), mistakes, ...this.shown };
  }

  rebuild(): Promise<void> {
    return this.inTurn(async () => {
      const build = await this.tryBuild();
      if (!build || isDeepStrictEqual(build.listing.games, this.build?.listing.games)) return;
      this.build = build;
      this.pages.serveGame(build.listing);
      await this.dealAgain((record) => record);
      const { held } = this.shown;
      console.log(`Built ${build.id}.${held ? ` ${sayHeld(held)}` : ""}`);
    });
  }

  deal(changes: Orders["deal"]): Promise<void> {
    return this.inTurn(() => this.dealAgain(() => undefined, changes));
  }

  rewind({ entries }: Orders["rewind"]): Promise<void> {
    return this.inTurn(() => {
      this.rescued = undefined;
      return this.dealAgain((record) => ({ ...record, log: record.log.slice(0, entries) }));
    });
  }

  pause({ on }: Orders["pause"]): Promise<void> {
    return this.inTurn(() => this.dealer.pause(on));
  }

  /** Takes in what has been played since. */
  refresh(): Promise<void> {
    return this.inTurn(() => undefined);
  }

  noteThrow(thrown: Thrown): void {
    const mistake = traceThrow(this.builder, thrown);
    mistake.place ??= placeOfBadValue(this.builder, thrown, this.shown.setup?.mode);
    const isKnown = ({ message, place }: Mistake): boolean =>
      mistake.place ? isDeepStrictEqual(place, mistake.place) : mistake.message.includes(message);
    if (this.playMistakes.some(isKnown) || this.playMistakes.length >= MOST_MISTAKES) return;
    this.playMistakes.push(mistake);
    console.log(`\n${sayMistake(mistake)}\n`);
  }

  private inTurn(job: () => Promise<void> | undefined): Promise<void> {
    this.queue = this.queue
      .then(job)
      .then(() => this.follow())
      .catch((error: unknown) => this.noteThrow(asThrown(error)))
      .then(() => this.pages.tell(this.report));
    return this.queue;
  }

  private async tryBuild(): Promise<Build | undefined> {
    const before = this.buildMistakes;
    try {
      const build = await this.builder.build();
      this.buildMistakes = [];
      if (before.length > 0) console.log("Mended.");
      return build;
    } catch (error) {
      this.buildMistakes = traceBuildFailure(this.builder, error).slice(0, MOST_MISTAKES);
      if (isDeepStrictEqual(before, this.buildMistakes)) return undefined;
      for (const it of this.buildMistakes) console.log(`\n${sayMistake(it)}\n`);
      return undefined;
    }
  }

  /** @param keep what to take along of the match so far */
  private async dealAgain(
    keep: (record: MatchRecord) => MatchRecord | undefined,
    changes: Partial<Setup> = {},
  ): Promise<void> {
    const { build, dealer } = this;
    if (!build) return;
    const snapshot = await dealer.clear();
    if (snapshot) this.followLobby(snapshot);
    const latest = this.isPlayedOn(snapshot) ? snapshot?.record : this.rescued;
    const { setup, rules } = fitSetup(build.rules, { ...this.wanted, ...changes });
    const earlier = (this.rescued = latest && keep(latest));
    const isSameTable =
      earlier?.contributions.length === setup.phones + setup.bots &&
      modeOf(earlier) === setup.mode &&
      earlier.log.every((entry) => "tick" in entry === (rules.kind === "live"));
    const kept = isSameTable ? earlier : undefined;
    [this.wanted, this.shown, this.playMistakes] = [setup, { setup }, []];

    const layout = dealer.layOut(build.id, build.rules, setup, kept);
    // The party has them guarded, so that a bad value is laid at the function that gave it.
    const rerun = new Rerun(pickedRules(layout.party) ?? rules, layout.opened.setup);
    const { thrown, ...held } = rerun.hold(kept?.log ?? []);
    if (thrown) this.noteThrow(asThrown(thrown.error));
    else this.rescued = undefined;
    await dealer.store(layout, rerun.log, thrown ? undefined : rerun.match.result);
    if (kept && snapshot?.isPaused) await dealer.pause(true);

    this.shown.table = reportTable(build, setup.mode, layout);
    if (held.of > 0) this.shown.held = held;
    if (earlier?.log.length && !kept) {
      const why = "The game no longer has its seats, or its mode.";
      this.shown.held = { count: 0, of: earlier.log.length, unit: "entries", why };
    }
  }

  /** Whether the match has more to it than one that was rescued: a phone's move, or another seed. */
  private isPlayedOn(snapshot: Snapshot | undefined): boolean {
    if (!snapshot || !this.rescued) return snapshot !== undefined;
    const { seed, seats, log } = snapshot.record;
    const since = log.slice(this.shown.held?.count);
    return seed !== this.rescued.seed || since.some((it) => "seat" in it && !seats[it.seat]?.isBot);
  }

  /** The phones have a real lobby, and can start a match of their own choosing. */
  private followLobby({ party, record }: Snapshot): void {
    if (record.id === this.dealer.matchId) return;
    const mode = party.sittings.at(-1)?.mode ?? CLASSIC;
    const chosen = Object.entries(party.options[idInMode(record.game, mode)] ?? {});
    const bots = record.seats.filter(({ isBot }) => isBot).length;
    const options = Object.fromEntries(chosen.map(([key, value]) => [key, String(value)]));
    this.wanted = { phones: record.contributions.length - bots, bots, mode, options };
    this.shown = { ...this.shown, setup: this.wanted as Setup, held: undefined };
  }

  private async follow(): Promise<void> {
    const snapshot = await this.dealer.read();
    const rules =
      snapshot && inMode(snapshot.party.catalog.get(snapshot.record.game), modeOf(snapshot.record));
    if (!rules) return;
    this.followLobby(snapshot);
    this.shown.match = this.follower.report(rules, snapshot);
  }
}
