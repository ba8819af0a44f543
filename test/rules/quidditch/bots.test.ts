import assert from "node:assert/strict";
import { foresee } from "../../../games/quidditch/rules/foresee.ts";
import quidditch from "../../../games/quidditch/rules/index.ts";
import type { QuidditchView } from "../../../games/quidditch/rules/schema.ts";
import { range, sum } from "../../../shared/lists.ts";
import { distance } from "../../../shared/kit/live/geometry.ts";
import { NO_INPUT, packInput } from "../../../shared/kit/live/input.ts";
import { randomFrom } from "../seeded.ts";
import { Wire } from "../../../testing/wire.ts";
import { onLevel, SECOND, Staged, tuning } from "./staged.ts";

function playOut(game: Staged, seed: string, seats = [0, 1]) {
  const bots = seats.map((seat) => quidditch.makeBot(game.options, seat, randomFrom(seed + seat)));
  const ticks = [];
  while (game.match.phase !== "over") {
    const { view } = game;
    const inputs = range(2).map((seat) => bots[seat]?.(view) ?? NO_INPUT);
    if (view.phase === "flying") ticks.push({ view, inputs });
    game.step(inputs.map((input) => [input]));
  }
  return ticks;
}

describe("Quidditch: bots", () => {
  it("at their strongest beat the easiest nine times in ten, from either seat", () => {
    const wins = range(10).filter((at) => {
      const game = new Staged({ bots: at % 2 ? "easy,hard" : "hard,easy" }, {}, `${at}`);
      playOut(game, `${at}`);
      return quidditch.result(game.match)!.winners.join() === `${at % 2}`;
    });
    assert.ok(wins.length >= 9);
  });

  it("at their easiest still find the snitch on every level", () => {
    const game = new Staged({ bots: "easy" });
    playOut(game, "easy");
    assert.equal(game.count("catch"), 7);
  });

  it("show that a good line, with no rival to help, leaves 30 move points on every level", () => {
    for (let level = 1; level <= 7; level++) {
      const banked = range(9).map((at) => {
        const game = new Staged({ ...onLevel(level), bots: "hard" }, {}, `${at}`);
        playOut(game, `${at}`, [0]);
        return game.first.banked;
      });
      assert.ok(banked.filter((points) => points >= 30).length >= 5, `${level}: ${banked.join()}`);
    }
  });

  it("change their input only a few times a second", () => {
    const packed = playOut(new Staged({ bots: "hard" }), "log").map(({ inputs }) =>
      packInput(inputs[0]!),
    );
    const changes = sum(packed.map((input, at) => Number(input !== packed[at - 1])));
    assert.ok(changes / (packed.length / SECOND) < 7);
  });
});

describe("Quidditch: foreseeing", () => {
  const LEAD = 12;

  it("is near enough, through the wire, that a touch on screen is a catch", () => {
    const slack = tuning.catchReach - tuning.seekerRadius - tuning.snitchRadius;
    const errors = range(18).flatMap((at) => {
      const game = new Staged({ ...onLevel(5 + (at % 3)), bots: "medium" }, {}, `${at}`);
      const views = playOut(game, `${at}`).map(({ view }) => view);
      const wire = new Wire(quidditch.ViewSchema);
      return views.slice(LEAD).flatMap((later, tick) => {
        if (later.crafts.every((craft) => distance(craft, later.snitch!) > 2)) return [];
        wire.send(views[tick]!);
        const { snitch } = foresee(wire.received as QuidditchView, game.options, LEAD);
        return [distance(snitch!, later.snitch!)];
      });
    });
    assert.ok(errors.length > 300);
    assert.deepEqual(
      errors.filter((error) => error > slack),
      [],
    );
  });

  it("is exact while the seekers keep still, and leaves the view alone", () => {
    const game = new Staged(onLevel(7)).toGo().run(SECOND);
    const { view } = game;
    const foreseen = foresee(view, game.options, 30);
    assert.deepEqual(view, game.view);
    assert.deepEqual(foreseen, foresee(game.run(30).view, game.options, 0));
  });

  it("glides between ticks, and a little way back", () => {
    const { view, options } = new Staged(onLevel(7)).toGo().run(SECOND);
    const at = (lead: number) => foresee(view, options, lead).snitch!;
    for (const lead of [-1, 0, 3]) {
      const half = distance(at(lead), at(lead + 1)) / 2;
      assert.ok(half > 0 && Math.abs(distance(at(lead), at(lead + 0.5)) - half) < 1e-3);
    }
  });

  it("gives away no snitch in the countdown", () => {
    const { view, options } = new Staged(onLevel(7)).run(3 * SECOND - 1);
    assert.equal(foresee(view, options, 30).snitch, undefined);
  });
});
