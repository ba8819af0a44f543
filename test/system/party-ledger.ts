import assert from "node:assert/strict";
import type { ClubView } from "../../shared/club/view.ts";
import { idInMode } from "../../shared/match/modes.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import { RING_SIZE } from "../../shared/wire/ring.ts";
import { gameById } from "../support/catalog.ts";
import { MatchLedger } from "./match-ledger.ts";

const POINTS_BY_PLACE = [0, 3, 2, 1];
const HISTORY_LENGTH = 100;

/** All that the members of one party have been shown or promised. No two texts are alike. */
export class PartyLedger {
  /** In the order of play. */
  readonly matches = new Map<string, MatchLedger>();
  /** A snack is in doubt while a request to take it back has had no answer. */
  readonly snacks = new Map<string, "there" | "in-doubt" | "gone">();
  readonly chat = new Map<string, number>();
  life = -1;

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
    const { sitting } = view;
    if (sitting && !this.matches.has(sitting.id)) {
      const game = gameById(idInMode(sitting.gameId, sitting.mode));
      this.matches.set(sitting.id, new MatchLedger(game, sitting.commitment));
    }
  }

  check(view: PartyView): void {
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

  checkClub({ table }: ClubView, view: PartyView): void {
    assert.deepEqual(
      new Map(table.filter((it) => it.played).map((it) => [it.name, [it.points, it.played]])),
      new Map([...view.scoreboard].map((it) => [it.name, [it.points, this.matches.size]])),
      "A result is not in the club exactly once",
    );
  }

  /** The scoreboard covers the whole evening, where the history has only the latest matches. */
  checkScores(view: PartyView, records: readonly MatchRecord[]): void {
    const points = new Map<string, number>();
    for (const { seats, result } of records) {
      for (const [seat, { name, isBot }] of seats.entries()) {
        const { places = [], winners = [] } = result ?? {};
        const isLast = places.length > 1 && places[seat] === Math.max(...places);
        const won = winners.length > 0 && !isLast ? (POINTS_BY_PLACE[places[seat]!] ?? 0) : 0;
        if (!isBot) points.set(name, (points.get(name) ?? 0) + won);
      }
    }
    assert.deepEqual(new Map([...view.scoreboard].map((it) => [it.name, it.points])), points);
  }
}
