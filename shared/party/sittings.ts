import { isGameId } from "../games/catalog.ts";
import type { Result } from "../games/contract.ts";
import { itemAt } from "../lists.ts";
import { refuse, type Refused } from "../refusal.ts";
import { isSameName } from "../typed/text.ts";
import { findGame, isKeptByHost, pickedGame } from "./board-games.ts";
import { decideBout } from "./knock-out.ts";
import { OUTSIDER, peopleOf, playersOf, sittingUnderWay } from "./party.ts";
import type { Party, Player, Sitting } from "./party.ts";
import { dealSeats, sendToBack } from "./seats.ts";

/** What the server supplies for a new sitting, since the rules have no clock and make no ids. */
export interface Opening {
  newMatchId: string;
  commitment?: string;
  /** In ms since 1970. */
  now: number;
}

export function pickGame(party: Party, gameId: string): Refused | undefined {
  const game = findGame(party, gameId);
  if (!game) return refuse({ code: "no-such-game" });
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  if (game.id !== party.gameId) Object.assign(party, { winners: undefined, knockOut: undefined });
  party.gameId = game.id;
  return dealSeats(party);
}

export function startSitting(party: Party, opening: Opening): Refused | undefined {
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  dealSeats(party);
  const players = playersOf(party).map(({ id: memberId, name, isBot, badge }) => {
    return { memberId, name, isBot, badge };
  });
  const missing = pickedGame(party).minPlayers - players.length;
  if (missing > 0 && !isKeptByHost(party)) return refuse({ code: "too-few-players", missing });
  return open(party, opening, players);
}

/** Starts over with the same seats. Those who had the table keep it. */
export function resetSitting(party: Party, id: string, opening: Opening): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== id) return refuse({ code: "match-over" });
  sitting.status = "abandoned";
  return open(party, opening, sitting.players);
}

export function pauseSitting(
  party: Party,
  id: string,
  on: boolean,
  now: number,
): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== id) return refuse({ code: "match-over" });
  sitting.startedAt += now - (sitting.pausedAt ?? now);
  sitting.pausedAt = on ? now : undefined;
  return undefined;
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
  if (result.entrants)
    sitting.players = result.entrants.map((name, at) => entrant(party, name, at));
  party.winners = winnersOf(sitting);
  decideBout(
    party,
    result.winners.map((seat) => itemAt(sitting.players, seat).memberId),
  );
  clearTable(party, sitting);
}

/** Ends a table-top game. With no members named, nobody won. */
export function nameWinners(
  party: Party,
  id: string,
  memberIds: readonly number[],
): Refused | undefined {
  const sitting = party.sittings.find((each) => each.id === id);
  if (sitting?.result) return refuse({ code: "already-decided", winners: winnersOf(sitting) });
  if (sitting?.status !== "playing") return refuse({ code: "match-over" });
  if (isGameId(sitting.gameId)) return refuse({ code: "game-under-way" });

  const seated = sitting.players.map(({ memberId }) => memberId);
  if (!memberIds.every((named) => seated.includes(named))) return refuse({ code: "did-not-play" });
  const winners = seated.flatMap((memberId, seat) => (memberIds.includes(memberId) ? [seat] : []));
  // Nobody is named second or third, so the rest have no place.
  const places = seated.map((_, seat) => (winners.includes(seat) ? 1 : 0));
  return finishSitting(party, sitting, { places, winners });
}

export function winnersOf({ result, players }: Sitting): string[] {
  return result?.winners.map((seat) => itemAt(players, seat).name) ?? [];
}

/** A name that somebody in the party has is theirs. */
function entrant(party: Party, name: string, badge: number): Player {
  const person = peopleOf(party).find((it) => isSameName(it.name, name));
  if (!person) return { memberId: OUTSIDER, name, badge, isBot: false };
  return { memberId: person.id, name: person.name, badge: person.badge, isBot: false };
}

function open(party: Party, opening: Opening, players: Player[]): undefined {
  const { newMatchId: id, now } = opening;
  const { id: gameId, title } = pickedGame(party);
  const commitment = (isGameId(gameId) && opening.commitment) || "";
  party.sittings.push({
    id,
    gameId,
    title,
    commitment,
    players,
    status: "playing",
    startedAt: now,
  });
  party.winners = undefined;
}

/** The seats are dealt at once, so that the lobby shows who will really play next. */
function clearTable(party: Party, sitting: Sitting): undefined {
  sitting.pausedAt = undefined;
  sendToBack(
    party,
    sitting.players.map((player) => player.memberId),
  );
  for (const person of peopleOf(party)) person.sitsOut = false;
  dealSeats(party);
}
