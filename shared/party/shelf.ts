/** Bringing table-top games, and what an owner can do with a game. */
import { GAME_IDS, isGameId } from "../games/catalog.ts";
import type { Box } from "../games/contract.ts";
import { AGES, MAX_TABLE_TOPS, MINUTES, TABLE_TOP_PLAYERS } from "../limits.ts";
import { itemAt } from "../lists.ts";
import { isRefused, refuse, type Answer, type Refused } from "../refusal.ts";
import { parseCount, parsePercentage } from "../typed/numbers.ts";
import { isSameName, parseText } from "../typed/text.ts";
import { findGame, type BoardGame } from "./board-games.ts";
import { sittingUnderWay, takeId, type Party, type Person } from "./party.ts";
import { dealSeats } from "./seats.ts";
import { pickGame } from "./sittings.ts";

type TypedBox = Record<keyof Box, string>;

const COUNTS = {
  minAge: AGES,
  minutes: MINUTES,
  minPlayers: TABLE_TOP_PLAYERS,
  maxPlayers: TABLE_TOP_PLAYERS,
};

export function bringGame(
  party: Party,
  owner: Person,
  typed: TypedBox & { title: string },
): Answer {
  if (party.tableTops.length >= MAX_TABLE_TOPS) {
    return refuse({ code: "enough-games", limit: MAX_TABLE_TOPS });
  }
  const title = parseText(typed.title, "title");
  if (isRefused(title)) return title;
  if (party.tableTops.some((game) => isSameName(game.title, title))) {
    return refuse({ code: "game-already-here", field: "title" });
  }
  const box = readBox(typed) as Box | Refused;
  if (isRefused(box)) return box;
  if (box.minPlayers > box.maxPlayers)
    return refuse({ code: "min-above-max", field: "minPlayers" });

  const rating = isRating(box.rating) ? box.rating : 0;
  party.tableTops.push({ id: `table-${takeId(party)}`, title, ownerId: owner.id, ...box, rating });
  return isRating(box.rating) ? undefined : { remark: { code: "rating-zeroed" } };
}

export function changeGame(
  party: Party,
  person: Person,
  { gameId, ...typed }: { gameId: string } & Partial<TypedBox>,
): Refused | undefined {
  const game = ownGame(party, person, gameId);
  if (isRefused(game)) return game;
  const changes = readBox(typed);
  if (isRefused(changes)) return changes;
  if (!isRating(changes.rating ?? 0)) return refuse({ code: "rating-invalid", field: "rating" });

  if (isGameId(gameId)) party.boxChanges[gameId] = { ...party.boxChanges[gameId], ...changes };
  party.tableTops = party.tableTops.map((it) => (it.id === gameId ? { ...it, ...changes } : it));
  if (gameId === party.gameId && changes.minAge !== undefined) dealSeats(party);
  return undefined;
}

export function takeBackGame(party: Party, person: Person, gameId: string): Refused | undefined {
  const game = isGameId(gameId) ? refuse({ code: "no-such-game" }) : ownGame(party, person, gameId);
  if (isRefused(game)) return game;
  party.tableTops = party.tableTops.filter(({ id }) => id !== gameId);
  return gameId === party.gameId ? pickGame(party, itemAt(GAME_IDS, 0)) : undefined;
}

/** A game that this person may alter now. */
function ownGame(party: Party, person: Person, gameId: string): BoardGame | Refused {
  const game = findGame(party, gameId);
  if (!game) return refuse({ code: "no-such-game" });
  if (game.ownerId !== person.id) return refuse({ code: "not-your-game" });
  return sittingUnderWay(party)?.gameId === gameId ? refuse({ code: "game-under-way" }) : game;
}

/** Reads the fields that are there. A rating may come out beyond its range. */
function readBox(typed: Partial<TypedBox>): Partial<Box> | Refused {
  const box: Partial<Box> = {};
  for (const field of [...(Object.keys(COUNTS) as (keyof typeof COUNTS)[]), "rating"] as const) {
    const written = typed[field];
    if (written === undefined) continue;
    const value =
      field === "rating" ? parsePercentage(written) : parseCount(written, field, COUNTS[field]);
    if (isRefused(value)) return value;
    box[field] = value;
  }
  return box;
}

function isRating(percentage: number): boolean {
  return percentage >= 0 && percentage <= 100;
}
