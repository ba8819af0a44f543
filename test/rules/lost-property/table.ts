/** A match, played through the host's own `TurnMatch`, so that typed text is admitted as in a room. */
import assert from "node:assert/strict";
import { itemAt, range, type Seat } from "#kit/rules";
import type { LostSecret, LostView } from "../../../games/lost-property/rules/view.ts";
import type { TurnGame } from "../../../shared/kit/contract.ts";
import { seedFromText } from "../../../shared/kit/random.ts";
import { TurnMatch } from "../../../shared/match/turn-match.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { gameById } from "../../support/catalog.ts";

export const game = gameById("lost-property") as TurnGame;

export class Table {
  readonly match: TurnMatch;

  constructor(seats: number, rounds = 1, seed = "office") {
    this.match = new TurnMatch(game, {
      rulesVersion: game.rulesVersion,
      seed: seedFromText(seed),
      seats: range(seats).map((badge) => ({ name: "", badge, isBot: false })),
      options: game.resolveOptions({ rounds }),
    });
  }

  get view(): LostView {
    return this.match.view as LostView;
  }

  get artist(): Seat {
    return itemAt(this.view.artists, 0).seat;
  }

  get truth(): string {
    return this.secretOf(this.artist).prompt;
  }

  get labels(): string[] {
    return this.match.worksOnShow.filter((work) => typeof work === "string");
  }

  secretOf(seat: Seat): LostSecret {
    return this.match.secretOf(seat) as LostSecret;
  }

  /** @returns the code of the refusal, if there is one */
  try(seat: Seat, action: object): string | undefined {
    const outcome = this.match.play(seat, action);
    return isRefused(outcome) ? outcome.refusal.code : undefined;
  }

  do(seat: Seat, action: object): void {
    assert.equal(this.try(seat, action), undefined);
  }

  deal(promptOf = (seat: Seat) => `a thing ${this.view.round}-${seat}-`): this {
    assert.ok(!isRefused(this.match.deal(range(this.match.seats).map(promptOf))));
    return this;
  }

  draw(seats = this.match.due, more = {}): this {
    for (const seat of seats) {
      const strokes = [{ colour: 0, width: 0, points: [seat, this.view.round] }];
      this.do(seat, { kind: "draw", strokes, ...more });
    }
    return this;
  }

  /** Those who are due write these, in the order of their seats. */
  label(...texts: string[]): Seat[] {
    const writers = this.match.due;
    for (const [at, seat] of writers.entries())
      this.do(seat, { kind: "label", text: texts[at] ?? `lie of ${seat}` });
    return writers;
  }

  pick(seat: Seat, label: string): void {
    this.do(seat, { kind: "guess", choice: this.labels.indexOf(label) });
  }

  /** Everybody draws and writes, and nobody guesses or votes. */
  playUntil(beat: LostView["beat"], onStep?: () => void): this {
    while (this.view.beat !== beat) {
      assert.notEqual(this.view.beat, "over");
      onStep?.();
      if (this.view.beat === "dealing") this.deal();
      else if (this.view.beat === "draw") this.draw();
      else if (this.view.beat === "label") this.label();
      else this.match.timeUp();
    }
    return this;
  }
}
