import assert from "node:assert/strict";
import { idInMode } from "../../shared/match/modes.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import { RING_SIZE } from "../../shared/wire/ring.ts";
import { gameById } from "../support/catalog.ts";
import { MatchLedger } from "./match-ledger.ts";

const POINTS_BY_PLACE = [0, 3, 2, 1];
const HISTORY_LENGTH = 100;
const EVENING_COURSE = ["off", "on", "over"];

export interface Finisher {
  name: string;
  place: number;
  isWinner: boolean;
  points: number;
}

/** All that the members of one party have been shown or promised. No two texts are alike. */
export class PartyLedger {
  /** In the order of play. */
  readonly matches = new Map<string, MatchLedger>();
  /** A snack is in doubt while a request to take it back has had no answer. */
  readonly snacks = new Map<string, "there" | "in-doubt" | "gone">();
  readonly chat = new Map<string, number>();
  /** The people of each match whose record has been verified, as that record has them. */
  readonly results = new Map<string, Finisher[]>();
  readonly names: readonly string[];
  life = -1;
  /** The votes on an evening's next game, by the id of the game before it. */
  private readonly votes = new Map<string | undefined, Set<string>>();
  private readonly finaleIds = new Set<string>();
  /** The furthest that has been shown of `EVENING_COURSE`. */
  private eveningStage = 0;

  constructor(names: readonly string[]) {
    this.names = names;
  }

  get latest(): MatchLedger | undefined {
    return [...this.matches.values()].at(-1);
  }

  /** Every match has its result, and no vote is about to start another. */
  get isAtRest(): boolean {
    const ids = [...this.matches.keys()];
    return ids.every((id) => this.results.has(id)) && !this.votes.has(ids.at(-1));
  }

  /** Whether a vote was shown to stand open before the latest match began. */
  get wasVotedOn(): boolean {
    return this.matches.size > 0 && this.votes.has([...this.matches.keys()].at(-2));
  }

  see(view: PartyView, life: number): void {
    if (life < this.life) return;
    if (life > this.life) this.check(view);
    this.life = life;
    for (const { text, number } of view.chat) {
      assert.equal(number, this.chat.get(text) ?? number, "A chat line was doubled");
      this.chat.set(text, number);
    }
    for (const { description } of view.snacks) {
      if (!this.snacks.has(description)) this.snacks.set(description, "there");
    }
    const { sitting, evening } = view;
    this.eveningStage = Math.max(this.eveningStage, EVENING_COURSE.indexOf(evening.status));
    for (const vote of votesIn(view)) {
      this.votes.set(sitting?.id, new Set(this.votes.get(sitting?.id)).add(vote));
    }
    if (sitting?.status === "playing" && evening.isFinale) this.finaleIds.add(sitting.id);
    if (sitting && !this.matches.has(sitting.id)) {
      const game = gameById(idInMode(sitting.gameId, sitting.mode));
      this.matches.set(sitting.id, new MatchLedger(game, sitting.commitment));
    }
  }

  /** The ids of the matches that were over when this was shown. */
  endedIn({ sitting }: PartyView): string[] {
    const ids = [...this.matches.keys()];
    return sitting ? ids.slice(0, ids.indexOf(sitting.id) + +(sitting.status !== "playing")) : [];
  }

  enterResult(record: MatchRecord): void {
    this.matches.get(record.id)!.checkRecord(record);
    const { places = [], winners = [] } = record.result ?? {};
    const weight = this.finaleIds.has(record.id) ? 2 : 1;
    const finishers = record.seats.flatMap(({ name, isBot }, seat) => {
      const place = places[seat]!;
      const isLast = places.length > 1 && place === Math.max(...places);
      const points = winners.length > 0 && !isLast ? (POINTS_BY_PLACE[place] ?? 0) * weight : 0;
      return isBot ? [] : { name, place, isWinner: winners.includes(seat), points };
    });
    this.results.set(record.id, finishers);
  }

  /** These cover the whole night, where the history has only the latest matches. */
  checkScores(view: PartyView): void {
    const ended = this.endedIn(view);
    const points = new Map<string, number>();
    for (const { name, points: won } of ended.flatMap((id) => this.results.get(id)!)) {
      points.set(name, (points.get(name) ?? 0) + won);
    }
    assert.deepEqual(pointsIn(view.scoreboard), points, "The scoreboard is not the results' sum");
    const { status, played, standings } = view.evening;
    if (status === "off" || ended.length === 0) return;
    const isCrowned = ended.some((id) => this.finaleIds.has(id));
    assert.deepEqual(
      [played, pointsIn(standings), status],
      [ended.length, points, isCrowned ? "over" : "on"],
      "An evening does not stand as its results give",
    );
  }

  private check(view: PartyView): void {
    const stage = EVENING_COURSE.indexOf(view.evening.status);
    assert.ok(stage >= this.eveningStage, "An evening, or its end, was lost");
    const votes = [...(this.votes.get(view.sitting?.id) ?? [])];
    const kept = votesIn(view).filter((vote) => votes.includes(vote));
    assert.deepEqual(kept.toSorted(), votes.toSorted(), "A vote was lost or doubled");
    for (const [text, number] of this.chat) {
      if (number < view.chatCount - RING_SIZE) continue;
      assert.equal(view.chat[number % RING_SIZE]?.text, text, "A chat line was lost");
    }
    const snacks = [...view.snacks].map(({ description }) => description);
    assert.equal(new Set(snacks).size, snacks.length, "A snack was doubled");
    for (const [snack, fate] of this.snacks) {
      if (fate === "in-doubt") continue;
      assert.equal(snacks.includes(snack), fate === "there", `${snack} should be ${fate}`);
    }
    const history = [...view.history];
    for (const [id, { isFinished }] of [...this.matches].slice(1 - HISTORY_LENGTH)) {
      if (!isFinished && view.sitting?.id === id && view.sitting.status === "playing") continue;
      const endings = history.filter((past) => past.id === id).map(({ status }) => status);
      assert.deepEqual(endings, ["finished"], "A result is not in the party exactly once");
    }
  }
}

function votesIn({ evening }: PartyView): string[] {
  return [...evening.votes].map(({ memberId, gameId }) => `${memberId} for ${gameId}`);
}

function pointsIn(rows: readonly { name: string; points: number }[]): Map<string, number> {
  return new Map(rows.map(({ name, points }) => [name, points]));
}
