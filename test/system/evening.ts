import assert from "node:assert/strict";
import type { ClubView } from "../../shared/club/view.ts";
import type { Options } from "../../shared/kit/options.ts";
import type { Random } from "../../shared/kit/random.ts";
import { idInMode } from "../../shared/match/modes.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { gameById } from "../support/catalog.ts";
import { until } from "../support/until.ts";
import type { Line, Venue } from "./line.ts";
import { PartyLedger } from "./party-ledger.ts";
import { Player } from "./player.ts";

export interface Plan {
  gameId: string;
  mode?: string;
  options: Record<string, string | number>;
  /** Whether the guest only watches. The host and a bot always play. */
  watch?: boolean;
}

/** A club's party that plays one game over and over. */
export class Evening {
  readonly ledger = new PartyLedger();
  readonly players: Player[] = [];
  private readonly venue: Venue;
  private readonly plan: Plan;
  private readonly random: Random;
  private readonly options: Options;

  constructor(venue: Venue, plan: Plan, random: Random) {
    this.venue = venue;
    this.plan = plan;
    this.random = random;
    this.options = gameById(idInMode(plan.gameId, plan.mode)).resolveOptions(plan.options);
  }

  get lines(): Line<unknown>[] {
    return this.players.flatMap(({ lobby, table }) =>
      table ? [lobby, table.line] : [lobby],
    ) as Line<unknown>[];
  }

  /** Whether the party, and the match that it is at, have been checked since the last restart. */
  get isBack(): boolean {
    const latest = [...this.ledger.matches.values()].at(-1);
    return [this.ledger, latest].every((ledger) => ledger?.life === this.venue.life);
  }

  get isBetweenMatches(): boolean {
    return this.host.view?.sitting?.status === "finished";
  }

  private get host(): Player["lobby"] {
    return this.players[0]!.lobby;
  }

  async gather(): Promise<void> {
    const { gameId, mode, options, watch } = this.plan;
    const host = await this.call<Membership>("parties", { name: "Ada", age: 30 });
    const bo = { name: "Bo", age: 30, watch };
    for (const member of [host, await this.call<Membership>(`parties/${host.code}/members`, bo)]) {
      this.players.push(new Player(this.venue, member, this.ledger, this.random));
    }
    await until(() => this.players.every(({ lobby }) => lobby.view));
    assert.ok(await this.host.ask("start-club", { name: "Club" }));
    assert.ok(await this.host.ask("pick-game", { gameId }));
    if (mode) assert.ok(await this.host.ask("set-option", { key: "mode", value: mode }));
    assert.ok(await this.host.ask("set-turn-timer", { seconds: 0 }));
    assert.ok(await this.host.ask("add-bot"));
    for (const [key, value] of Object.entries(options)) {
      assert.ok(await this.host.ask("set-option", { key, value: String(value) }), key);
    }
    assert.ok(await this.host.ask("start"));
  }

  async beat(isWindingDown: boolean): Promise<void> {
    const doings: Promise<unknown>[] = this.players.map((player) => player.play(this.options));
    if (!isWindingDown && this.random.below(8) === 0) {
      doings.push(this.random.pick(this.players).mingle());
      if (this.isBetweenMatches) doings.push(this.host.ask("start"));
    }
    await Promise.all(doings);
  }

  /** Checks the whole evening, once its last match is over. */
  async audit(): Promise<MatchRecord[]> {
    const records: MatchRecord[] = [];
    for (const [id, match] of this.ledger.matches) {
      const record = await this.call<MatchRecord>(`matches/${id}`);
      match.checkRecord(record);
      records.push(record);
    }
    await until(() => this.host.view);
    this.ledger.check(this.host.view!);
    this.ledger.checkScores(this.host.view!, records);
    const { clubToken, view } = this.host;
    this.ledger.checkClub(await this.call<ClubView>(`clubs/${view!.clubId}`, { clubToken }), view!);
    return records;
  }

  private async call<Reply>(route: string, body?: object): Promise<Reply> {
    const headers = { "content-type": "application/json", connection: "close" };
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${this.venue.url}api/${route}`, { headers, ...request });
    assert.equal(response.status, 200, route);
    return (await response.json()) as Reply;
  }
}
