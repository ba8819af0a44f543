import { gameById } from "../../shared/games/catalog.ts";
import { makeSeed } from "../../shared/match/random.ts";
import { optionsOf } from "../../shared/party/board-games.ts";
import { matchUnderWay, type Party } from "../../shared/party/party.ts";
import type { MatchChanges } from "../store/parties.ts";

/** The match records that must be closed and opened when a party changes like this. */
export function matchChanges(before: Party, after: Party): MatchChanges {
  const [wasRunning, running] = [matchUnderWay(before), matchUnderWay(after)];
  if (running?.id === wasRunning?.id) return {};
  const ended = after.sittings.find(({ id }) => id === wasRunning?.id);
  return {
    abandonedId: ended?.status === "abandoned" ? ended.id : undefined,
    opened: running && {
      id: running.id,
      setup: {
        game: running.gameId,
        rulesVersion: gameById(running.gameId).rulesVersion,
        seats: running.players.map(({ name, isBot, badge }) => ({ name, isBot, badge })),
        options: optionsOf(after, running.gameId),
        seed: makeSeed(),
      },
    },
  };
}
