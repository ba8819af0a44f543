import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Schema } from "@colyseus/schema";
import type { Random } from "../../shared/kit/random.ts";
import { idInMode } from "../../shared/match/modes.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { GAME_IDS } from "../support/catalog.ts";
import { checkClub, type ClubExport } from "./club-ledger.ts";
import { Goals } from "./goals.ts";
import { call, type Line, type Venue } from "./line.ts";
import { PartyLedger } from "./party-ledger.ts";
import type { Plan } from "./plans.ts";
import { BEAT_MS, Player } from "./player.ts";

const NAMES = ["Ada", "Bo"];
const AGE = 30;
const LOOK_MS = 5 * BEAT_MS;

const IN_PLAY = "a kill in play";
const RESULT = "a verified result";
const LATER_NIGHT = "a result on a later night";
const IN_VOTE = "a kill in a vote";
const BY_CLOCK = "a game started by the vote's clock";
const BY_VOTES = "a game started by the last vote";
const IN_FINALE = "a kill in a finale";
const CROWNED = "a kill with a champion crowned";

/** A club's people, who play to one plan night after night, and keep their own books. */
export class Regulars {
  readonly name: string;
  readonly goals: Goals;
  /** One for each night. */
  readonly ledgers: PartyLedger[] = [];
  /** None between two nights. */
  players: Player[] = [];
  /** They have had their kills and reached their goals, and their last match is over. */
  isDone = false;
  private readonly venue: Venue;
  private readonly plan: Plan;
  private readonly random: Random;
  private readonly isEvening: boolean;
  private club = { id: "", tokens: [""] };
  /** The latest life in which the club, the scores and the records were checked. */
  private auditedLife = -1;

  constructor(venue: Venue, plan: Plan, random: Random) {
    this.venue = venue;
    this.plan = plan;
    this.random = random;
    const [first, ...others] = plan.picks;
    this.isEvening = others.length > 0;
    this.name = this.isEvening
      ? `An evening of ${plan.picks.length} games`
      : idInMode(first!.gameId, first!.mode);
    this.goals = new Goals([
      IN_PLAY,
      RESULT,
      ...(plan.matchesANight ? [LATER_NIGHT] : []),
      ...(this.isEvening ? [IN_VOTE, BY_CLOCK, BY_VOTES, IN_FINALE, CROWNED] : []),
    ]);
  }

  get lines(): Line<unknown>[] {
    return this.players.flatMap(({ lobby, table }) =>
      table ? [lobby, table.line] : [lobby],
    ) as Line<unknown>[];
  }

  /** Whether the club, its party and the match that it is at have been checked since the last restart. */
  get isBack(): boolean {
    const { ledger } = this;
    const lives = [this.auditedLife, ledger.life, ledger.latest?.life ?? ledger.life];
    return lives.every((life) => life === this.venue.life);
  }

  /** The players hold still at such a moment, so that the kill cannot miss it. */
  get wantsKill(): boolean {
    return this.moments.some((moment) => this.goals.lacks(moment));
  }

  /** The goals that a kill would reach just now. */
  get moments(): string[] {
    const { evening } = this.view ?? {};
    const isInPlay = this.ledger.latest?.isInPlay;
    return [
      isInPlay && IN_PLAY,
      isInPlay && evening?.isFinale && IN_FINALE,
      evening?.votes.length && IN_VOTE,
      evening?.status === "over" && CROWNED,
    ].filter((moment) => typeof moment === "string");
  }

  private get ledger(): PartyLedger {
    return this.ledgers.at(-1)!;
  }

  private get view(): PartyView | undefined {
    return this.players[0]?.lobby.view;
  }

  private get hasHadEnough(): boolean {
    return this.venue.life >= this.venue.kills && this.goals.missing.length === 0;
  }

  async gather(): Promise<void> {
    const [name, guest] = NAMES;
    const host = await call<Membership>(this.venue, "parties", { name, age: AGE });
    const arrival = { name: guest, age: AGE, watch: this.plan.watch };
    this.seat([host, await call(this.venue, `parties/${host.code}/members`, arrival)]);
    await this.insist("start-club", { name: "Club" });
    await this.keepOn(() => this.players.every((it) => it.lobby.clubToken) && this.view?.clubId);
    this.club = { id: this.view!.clubId, tokens: this.players.map((it) => it.lobby.clubToken!) };
    await this.setUp();
  }

  /** Goes on checking after each restart, until the run closes. */
  async play(): Promise<void> {
    for (;;) {
      await this.keepOn(
        () => this.isNightOver(),
        () => (this.isEvening ? this.vote() : this.startMatch()),
      );
      await this.checkRecords();
      if (this.hasHadEnough) break;
      await this.meetAgain();
      await this.setUp();
    }
    this.isDone = true;
    await this.keepOn(() => this.venue.closing.aborted);
  }

  async beat(): Promise<void> {
    if (this.wantsKill) return;
    const doings = this.players.map((player) => player.play(this.plan.picks));
    if (doings.length > 0 && this.random.below(8) === 0) {
      doings.push(this.random.pick(this.players).mingle());
    }
    await Promise.all(doings);
  }

  /** Once more, since restarts have passed over them. */
  async checkRecords(): Promise<void> {
    for (const [id, match] of this.ledger.matches) match.checkRecord(await this.recordOf(id));
  }

  private isNightOver(): boolean {
    const { view, ledger, plan } = this;
    if (!view?.sitting || !ledger.isAtRest || this.wantsKill) return false;
    const { matchesANight = Infinity } = plan;
    const isLast = view.evening.status === "over" || ledger.results.size >= matchesANight;
    return isLast || this.hasHadEnough;
  }

  private async startMatch(): Promise<void> {
    const { view } = this;
    const isClear = view && (!view.sitting || this.ledger.results.has(view.sitting.id));
    if (isClear) await this.players[0]!.lobby.ask("start");
  }

  /** The guest holds back until the vote's clock has once started a game. */
  private async vote(): Promise<void> {
    const { view, ledger, goals } = this;
    if (!view || this.wantsKill) return;
    if (goals.lacks(BY_CLOCK) && ledger.wasVotedOn) goals.reach(BY_CLOCK);
    if (view.sitting && !ledger.results.has(view.sitting.id)) return;
    const voters = this.players.slice(0, goals.lacks(BY_CLOCK) ? 1 : undefined);
    const voter = voters.find(({ mayVote }) => mayVote);
    if ((await voter?.voteForGame()) === "started") goals.reach(BY_VOTES);
  }

  private seat(members: Membership[]): void {
    const { venue, random } = this;
    this.ledgers.push(new PartyLedger(NAMES));
    this.players = members.map((member) => new Player(venue, member, this.ledger, random));
  }

  private async setUp(): Promise<void> {
    const { picks } = this.plan;
    for (const { gameId, mode, options } of picks) {
      await this.insist("pick-game", { gameId, mode });
      for (const [key, value] of Object.entries(options)) {
        await this.insist("set-option", { key, value: String(value) });
      }
    }
    await this.insist("set-turn-timer", { seconds: 0 });
    await this.insist("add-bot", { requestId: "the only bot" });
    if (!this.isEvening) return;

    for (const gameId of GAME_IDS.filter((id) => !picks.some((pick) => pick.gameId === id))) {
      await this.insist("change-game", { gameId, minAge: String(AGE + 1) });
    }
    await this.keepOn(
      () => this.view?.evening.status === "on",
      () => this.players[0]!.lobby.ask("start-evening", { minutes: 30 }),
    );
  }

  /** A party that everybody has left is no longer tonight's, so the club opens another. */
  private async meetAgain(): Promise<void> {
    const { venue, club, plan } = this;
    for (const player of this.players.splice(0)) await player.goHome();
    const members: Membership[] = [];
    for (const [at, clubToken] of club.tokens.entries()) {
      const wishes = { clubToken, requestId: randomUUID(), watch: at > 0 && plan.watch };
      members.push(await call(venue, `clubs/${club.id}/parties`, wishes));
    }
    this.seat(members);
  }

  private async insist(type: string, fields: object): Promise<void> {
    await this.keepOn(() => this.players[0]!.lobby.ask(type, fields));
  }

  /** Audits after each restart and each result meanwhile. */
  private async keepOn(isDone: () => unknown, step?: () => Promise<unknown>): Promise<void> {
    while (!(await isDone())) {
      await step?.();
      await pause(LOOK_MS, undefined, { signal: this.venue.closing });
      const { sitting } = this.view ?? {};
      const isNews = sitting?.status === "finished" && !this.ledger.results.has(sitting.id);
      if (this.club.id && (isNews || this.auditedLife < this.venue.life)) await this.audit();
    }
  }

  private async audit(): Promise<void> {
    const { venue, ledger, club, goals } = this;
    const { life } = venue;
    const view = (this.view as Schema | undefined)?.toJSON() as PartyView | undefined;
    if (!view) return;
    for (const id of ledger.endedIn(view).filter((it) => !ledger.results.has(it))) {
      ledger.enterResult(await this.recordOf(id));
      goals.reach(RESULT);
      if (this.ledgers.length > 1) goals.reach(LATER_NIGHT);
    }
    ledger.checkScores(view);
    const file = await call<ClubExport>(venue, `clubs/${club.id}/export.json`, club.tokens[0]);
    checkClub(file, this.ledgers);
    this.auditedLife = life;
  }

  private recordOf(id: string): Promise<MatchRecord> {
    return call(this.venue, `matches/${id}`, this.players[0]!.token);
  }
}
