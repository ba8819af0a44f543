import assert from "node:assert/strict";
import { hasBots, type AnyGame } from "../../../shared/kit/contract.ts";
import { usualSimulation } from "../../../shared/match/usual-simulation.ts";
import { randomFrom } from "../../rules/seeded.ts";
import { GAME_IDS, gameById, RULES_IDS } from "../../support/catalog.ts";

function figuresOf(game: AnyGame, players: number) {
  const { figures } = usualSimulation(game).run({
    players,
    count: game.kind === "turn" ? 100 : 3,
    options: game.resolveOptions({}),
    random: randomFrom("minutes"),
    botRandom: randomFrom("bots"),
    onProgress: () => undefined,
  });
  return figures as Record<string, number>;
}

for (const id of RULES_IDS.filter((it) => hasBots(gameById(it)))) {
  const game = gameById(id);
  const { minutes, minPlayers, maxPlayers } = game.box;

  describe(`At the pace of people, ${id}`, () => {
    it("lasts what its card says at a middling table, to within a third", () => {
      const { medianMinutes = 0 } = figuresOf(game, Math.round((minPlayers + maxPlayers) / 2));
      assert.ok(Math.abs(medianMinutes - minutes) <= minutes / 3, `${medianMinutes} minutes`);
    }).timeout(60_000);

    if (GAME_IDS.includes(id)) return;
    it("keeps ten people busy for 5 to 10 minutes", () => {
      const { medianMinutes = 0, decisionsPerMinute, longestWaitSeconds } = figuresOf(game, 10);
      assert.ok(medianMinutes >= 5 && medianMinutes <= 10, `${medianMinutes} minutes`);
      if (game.kind === "live") return;
      assert.ok(decisionsPerMinute! >= 2, `${decisionsPerMinute} decisions a minute`);
      assert.ok(longestWaitSeconds! < 20, `A wait of ${longestWaitSeconds} s`);
    }).timeout(60_000);
  });
}
