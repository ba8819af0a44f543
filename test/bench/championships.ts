/** The longest records that people can leave behind: four rounds of mowers that nobody finishes. */
import assert from "node:assert/strict";
import { COMPETITORS, ROUNDS } from "../../games/mower-scores/rules/entries.ts";
import { inputFor, NO_INPUT } from "../../shared/kit/live/input.ts";
import { LiveMatch } from "../../shared/match/live-match.ts";
import { Store } from "../../server/store/store.ts";
import { catalog, gameById } from "../support/catalog.ts";
import { startMatch } from "./clients.ts";
import { makeMany } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

/** A restless thumb: fifteen times a second. */
const CHANCE_OF_CHANGE = 0.25;
/** As a room writes them. */
const TICKS_PER_ENTRY = 50;

/** A server starts them, and once it has stopped they are played into its store. Gives their ids. */
export async function storeChampionships(dataDir: string, count: number): Promise<string[]> {
  const server = await MeasuredServer.start("ours", dataDir);
  const ids = await makeMany(count, async () => {
    const options = { rounds: ROUNDS.max };
    const { lobby, matchId } = await startMatch(server.url, "mower", COMPETITORS.max, options);
    await lobby.leave();
    return matchId;
  });
  await server.stop();

  const store = await Store.open({ dataDir }, catalog);
  for (const id of ids) await playOut(store, id);
  await store.close();
  return ids;
}

async function playOut({ matches }: Store, id: string): Promise<void> {
  const game = gameById("mower");
  const stored = await matches.find(id);
  const claim = await matches.ownership.takeOver({ id, owner: 0 });
  assert.ok(stored && claim && game.kind === "live");

  const match = new LiveMatch(game, stored.record);
  const way = () => 2 * Math.random() - 1;
  let held = stored.record.seats.map(() => [NO_INPUT]);
  for (let number = 0; !match.result; number++) {
    for (let tick = 0; tick < TICKS_PER_ENTRY && !match.result; tick++) {
      held = held.map((it) =>
        Math.random() < CHANCE_OF_CHANGE ? [inputFor(way(), way(), false)] : it,
      );
      match.step(held);
    }
    await matches.append(claim, number, match.takeEntry(), { result: match.result });
  }
}
