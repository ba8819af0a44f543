/** Records of whole matches, played by bots. */
import type { LiveGame, TurnGame } from "../../../shared/kit/contract.ts";
import { drawLot } from "../../../shared/match/fairness.ts";
import { LiveMatch } from "../../../shared/match/live-match.ts";
import type { MatchRecord } from "../../../shared/match/record.ts";
import { TurnMatch } from "../../../shared/match/turn-match.ts";
import { gameById } from "../../support/catalog.ts";
import { randomFrom } from "../seeded.ts";

export interface Played {
  record: MatchRecord;
  /** As JSON, at the start and after each action or tick. */
  views: string[];
}

export function playRace(): Played {
  const record = opening("space-race", { fuel: 60, singleStep: true });
  const match = new TurnMatch(gameById(record.game) as TurnGame, record);
  const views = [JSON.stringify(match.view)];
  while (!match.result) {
    match.play(match.due[0]!, { kind: "roll" });
    views.push(JSON.stringify(match.view));
  }
  return { record: { ...record, log: match.log, result: match.result }, views };
}

export function playQuidditch(): Played {
  const game = gameById("quidditch") as LiveGame;
  const record = opening("quidditch", game.resolveOptions({ lastLevel: 1 }));
  const match = new LiveMatch(game, record);
  const bots = [0, 1].map((seat) => game.makeBot(record.options, seat, randomFrom(`${seat}`)));
  const views = [JSON.stringify(match.view)];
  while (!match.result) {
    match.step(bots.map((bot) => [bot(match.view)]));
    views.push(JSON.stringify(match.view));
    if (match.tick % 50 === 0 || match.result) record.log.push(match.takeEntry());
  }
  return { record: { ...record, result: match.result }, views };
}

export function opening(
  game: MatchRecord["game"],
  options: MatchRecord["options"],
  seats = 2,
): MatchRecord {
  const names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Гоша"].slice(0, seats);
  return {
    format: 1,
    id: "match",
    game,
    rulesVersion: gameById(game).rulesVersion,
    status: "finished",
    startedAt: "2026-01-01T20:00:00.000Z",
    seats: names.map((name, badge) => ({ name, badge, isBot: false })),
    options,
    ...drawLot(
      "5e".repeat(32),
      names.map((_, seat) => (seat === 0 ? "a1".repeat(32) : "")),
    ),
    log: [],
  };
}
