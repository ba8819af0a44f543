import type { PartyView } from "../party/schema.ts";
import type { Sentences } from "./languages.ts";

/** The party in plain lines, to paste elsewhere. With a winner, the players are those who played. */
export function tellDetails(words: Sentences, party: PartyView, gameTitle: string): string {
  const { details, lobby } = words;
  const players = party.isDecided
    ? (party.sitting?.players ?? [])
    : party.members.filter(({ isPlaying }) => isPlaying);
  return [
    details.theme(party.theme),
    details.boardGame(gameTitle),
    details.players,
    ...players.map(({ name }) => name),
    details.snacks,
    ...party.snacks.map(({ description, provider }) => details.snack(description, provider)),
    party.isDecided ? lobby.winners(party.winners) : details.noWinnerYet,
  ].join("\n");
}
