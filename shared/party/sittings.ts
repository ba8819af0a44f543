import { isGameId } from "../games/catalog.ts";
import type { Result } from "../games/contract.ts";
import { itemAt } from "../lists.ts";
import { refuse, type Refused } from "../refusal.ts";
import { pickedGame } from "./board-games.ts";
import { playersOf, sittingUnderWay, type Party, type Player, type Sitting } from "./party.ts";
import { dealSeats, fillSeats, sendToBack } from "./seats.ts";

export function pickGame(party: Party, gameId: string): Refused | undefined {
  if (!isGameId(gameId)) return refuse({ code: "no-such-game" });
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  if (gameId !== party.gameId) party.winners = undefined;
  party.gameId = gameId;
  dealSeats(party);
  return undefined;
}

export function startSitting(party: Party, id: string): Refused | undefined {
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  dealSeats(party);
  const players = playersOf(party).map(({ id: memberId, name, isBot, badge }) => {
    return { memberId, name, isBot, badge };
  });
  const missing = pickedGame(party).minPlayers - players.length;
  if (missing > 0) return refuse({ code: "too-few-players", missing });
  return open(party, id, players);
}

/** Starts over with the same seats. Those who had the table keep it. */
export function resetSitting(party: Party, id: string, newId: string): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== id) return refuse({ code: "match-over" });
  sitting.status = "abandoned";
  return open(party, newId, sitting.players);
}

export function abandonSitting(party: Party, id: string): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== id) return refuse({ code: "match-over" });
  sitting.status = "abandoned";
  return clearTable(party, sitting);
}

export function finishSitting(party: Party, sitting: Sitting, result: Result): undefined {
  sitting.status = "finished";
  sitting.result = result;
  party.winners = result.winners.map((seat) => itemAt(sitting.players, seat).name);
  clearTable(party, sitting);
}

function open(party: Party, id: string, players: Player[]): undefined {
  party.sittings.push({ id, gameId: party.gameId, players, status: "playing" });
  party.winners = undefined;
}

/** The players stay listed with their result, but now wait behind everybody who watched. */
function clearTable(party: Party, { players }: Sitting): undefined {
  sendToBack(
    party,
    players.map((player) => player.memberId),
  );
  fillSeats(party);
}
