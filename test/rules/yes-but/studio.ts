/** Plays Yes, But by the rules alone, with offers that can be told apart. */
import assert from "node:assert/strict";
import type { Beat } from "../../../games/yes-but/rules/show.ts";
import type { Secret, ShowView } from "../../../games/yes-but/rules/view.ts";
import { seedFromText } from "../../../shared/kit/random.ts";
import { range } from "../../../shared/lists.ts";
import { TurnMatch } from "../../../shared/match/turn-match.ts";
import { gameById } from "../../support/catalog.ts";
import { accepted } from "../../support/outcomes.ts";

export class Studio {
  readonly match: TurnMatch;

  constructor(players: number, rounds = 1, seed = "studio") {
    const seats = range(players).map((badge) => ({ name: "", badge, isBot: false }));
    const options = { rounds, language: "en" };
    this.match = new TurnMatch(gameById("yes-but"), { seats, options, seed: seedFromText(seed) });
    this.deal();
  }

  get view(): ShowView {
    return this.match.view as ShowView;
  }

  get seats(): number[] {
    return range(this.match.seats);
  }

  /** Of the deal that is being voted on, as each is told in secret. */
  get authors(): number[] {
    return this.seats.filter((seat) => {
      const secret = this.match.secretOf(seat) as Secret | undefined;
      return secret?.kind === "vote" && secret.isAuthor;
    });
  }

  briefOf(seat: number): Extract<Secret, { kind: "write" }> {
    const secret = this.match.secretOf(seat) as Secret | undefined;
    return secret?.kind === "write" ? secret : assert.fail(`Seat ${seat} has no offer`);
  }

  deal(): void {
    accepted(this.match.deal(range(this.match.promptsWanted).map((at) => `Offer ${at}`)));
  }

  write(seat: number, text = `catch ${seat}`): void {
    accepted(this.match.play(seat, { kind: "write", text }));
  }

  /** Only these write, and the others let the time run out. */
  writeAs(...seats: number[]): this {
    for (const seat of seats) this.write(seat);
    return this.runTo("vote");
  }

  /**
   * A letter for each seat: `y` or `n`, as a capital if it expects most to say the opposite, or `-`
   * to let the time run out.
   */
  vote(letters: string): this {
    letters.split("").forEach((letter, seat) => {
      if (letter === "-") return;
      const action = {
        kind: "vote",
        yes: "yY".includes(letter),
        expectsYes: "yN".includes(letter),
      };
      accepted(this.match.play(seat, action));
    });
    if (letters.includes("-")) this.timeUp();
    return this;
  }

  timeUp(counts?: number[]): this {
    accepted(this.match.timeUp(counts));
    return this;
  }

  runTo(beat: Beat): this {
    while (this.view.beat !== beat) this.timeUp();
    return this;
  }
}
