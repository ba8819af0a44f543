import type { GameId } from "../../games/catalog.ts";
import type { PartyView } from "../../party/schema.ts";
import type { en } from "../en/index.ts";

type Words = typeof en;

/**
 * A table-top game has the title that its owner typed, and a built-in one has the reader's. A game
 * that this build lacks has only its id.
 */
export function titleOf(words: Words, id: string, typedTitle = ""): string {
  return typedTitle || (Object.hasOwn(words.games, id) ? words.games[id as GameId].title : id);
}

/** The party in plain lines, to paste elsewhere. With a winner, the players are those who played. */
export function tellDetails(words: Words, party: PartyView): string {
  const { details, lobby } = words;
  const game = party.games.find(({ id }) => id === party.gameId);
  const players = party.isDecided
    ? (party.sitting?.players ?? [])
    : party.members.filter(({ isPlaying }) => isPlaying);
  return [
    details.theme(party.theme),
    details.boardGame(titleOf(words, party.gameId, game?.title)),
    details.players,
    ...players.map(({ name }) => name),
    details.snacks,
    ...party.snacks.map(({ description, provider }) => details.snack(description, provider)),
    party.isDecided ? lobby.winners(party.winners) : details.noWinnerYet,
  ].join("\n");
}
