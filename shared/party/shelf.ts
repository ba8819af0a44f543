/** Bringing table-top games, and what an owner can do with a game. */
import type { Box } from "../kit/contract.ts";
import { AGES, MAX_TABLE_TOPS, MINUTES, TABLE_TOP_PLAYERS } from "../limits.ts";
import { idInMode } from "../match/modes.ts";
import { isRefused, refuse, type Answer, type Refused } from "../refusal.ts";
import { parseCount, parsePercentage } from "../typed/numbers.ts";
import { isSameName, parseText } from "../typed/text.ts";
import { chosenMode, findGame, type BoardGame } from "./board-games.ts";
import {
  firstGameIn,
  nextBout,
  sittingUnderWay,
  takeId,
  type Party,
  type Person,
} from "./party.ts";
import { dealSeats } from "./seats.ts";
import { pickGame } from "./sittings.ts";
import type { TableTopId } from "./table-top-ids.ts";

/** A game that a member has brought, and that is played away from the screen. */
export interface TableTop extends Box {
  readonly id: TableTopId;
  readonly title: string;
  ownerId: number;
}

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
  const title = readTitle(typed.title, party.tableTops);
  if (isRefused(title)) return title;
  const box = readBox(typed) as Box | Refused;
  if (isRefused(box)) return box;
  if (box.minPlayers > box.maxPlayers)
    return refuse({ code: "min-above-max", field: "minPlayers" });

  const rating = isRating(box.rating) ? box.rating : 0;
  party.tableTops.push({ id: `table-${takeId(party)}`, title, ownerId: owner.id, ...box, rating });
  return isRating(box.rating) ? undefined : { remark: { code: "rating-zeroed" } };
}

/** A built-in game's title and its numbers of players are not its owner's to change. */
export function changeGame(
  party: Party,
  person: Person,
  { gameId, title, ...typed }: { gameId: string; title?: string } & Partial<TypedBox>,
): Refused | undefined {
  const game = ownGame(party, person, gameId);
  if (isRefused(game)) return game;
  const { minAge, minutes, rating } = typed;
  const changes = readBox(party.catalog.has(gameId) ? { minAge, minutes, rating } : typed);
  if (isRefused(changes)) return changes;
  if (!isRating(changes.rating ?? 0)) return refuse({ code: "rating-invalid", field: "rating" });
  const { minPlayers, maxPlayers } = { ...game, ...changes };
  if (minPlayers > maxPlayers) return refuse({ code: "min-above-max", field: "minPlayers" });

  if (party.catalog.has(gameId)) changeBox(party, gameId, changes);
  for (const tableTop of party.tableTops.filter(({ id }) => id === gameId)) {
    const others = party.tableTops.filter((other) => other !== tableTop);
    const newTitle = readTitle(title ?? tableTop.title, others);
    if (isRefused(newTitle)) return newTitle;
    Object.assign(tableTop, changes, { title: newTitle });
  }
  if (gameId !== party.gameId) return undefined;
  if (nextBout(party) && (minPlayers > 2 || maxPlayers < 2))
    return refuse({ code: "knock-out-on" });
  return (changes.minAge ?? changes.maxPlayers) === undefined ? undefined : dealSeats(party);
}

function changeBox(party: Party, gameId: string, { minutes, ...changes }: Partial<Box>): void {
  const { boxChanges } = party;
  const modeId = idInMode(gameId, chosenMode(party, gameId));
  boxChanges[gameId] = { ...boxChanges[gameId], ...changes };
  if (minutes !== undefined) boxChanges[modeId] = { ...boxChanges[modeId], minutes };
}

export function takeBackGame(party: Party, person: Person, gameId: string): Refused | undefined {
  const game = party.catalog.has(gameId)
    ? refuse({ code: "no-such-game" })
    : ownGame(party, person, gameId);
  if (isRefused(game)) return game;
  party.tableTops = party.tableTops.filter(({ id }) => id !== gameId);
  return gameId === party.gameId ? pickGame(party, firstGameIn(party.catalog)) : undefined;
}

/** A game that this person may alter now. */
function ownGame(party: Party, person: Person, gameId: string): BoardGame | Refused {
  const game = findGame(party, gameId);
  if (!game) return refuse({ code: "no-such-game" });
  if (game.ownerId !== person.id) return refuse({ code: "not-your-game" });
  return sittingUnderWay(party)?.gameId === gameId ? refuse({ code: "game-under-way" }) : game;
}

function readTitle(typed: string, others: readonly TableTop[]): string | Refused {
  const title = parseText(typed, "title");
  const isTaken = !isRefused(title) && others.some((game) => isSameName(game.title, title));
  return isTaken ? refuse({ code: "game-already-here", field: "title" }) : title;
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
