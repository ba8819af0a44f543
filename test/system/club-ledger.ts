import assert from "node:assert/strict";
import type { TableRow } from "../../shared/club/view.ts";
import { sum } from "../../shared/lists.ts";
import type { Finisher, PartyLedger } from "./party-ledger.ts";

/** As much of a club's `export.json` as is checked. */
export interface ClubExport {
  table: TableRow[];
  nights: { id: string; games: number }[];
  games: { id: string; nightId: string; seats: (Finisher & { personId?: number })[] }[];
}

/** Play goes on while a club is read, so it may have one result that is not verified yet. */
export function checkClub(club: ClubExport, parties: readonly PartyLedger[]): void {
  const verified = parties.flatMap(({ results }) => [...results]);
  const begun = parties.flatMap(({ matches }) => [...matches.keys()]);
  assert.deepEqual(
    club.games.map(({ id }) => id),
    begun.slice(0, Math.max(verified.length, club.games.length)),
    "A result is not in the club exactly once",
  );
  for (const [at, [, finishers]] of verified.entries()) {
    const people = club.games[at]!.seats.filter(({ personId }) => personId !== undefined);
    const stored = people.map(({ personId: _id, ...finisher }) => finisher);
    assert.deepEqual(stored, finishers, "A club's result is not its record's");
  }

  const seats = club.games.flatMap((game) => game.seats);
  const table = club.table.map(({ name, points, played, wins }) => [name, points, played, wins]);
  const tallies = parties[0]!.names.map((name) => {
    const own = seats.filter((seat) => seat.name === name);
    const wins = own.filter(({ isWinner }) => isWinner).length;
    return [name, sum(own.map(({ points }) => points)), own.length, wins];
  });
  const inOrder = (rows: unknown[][]) => rows.map((row) => row.join(" ")).toSorted();
  assert.deepEqual(inOrder(table), inOrder(tallies), "A club's table is not its results' sum");

  assert.deepEqual(
    club.nights.map(({ games }) => games),
    parties.flatMap(({ matches }) => club.games.filter(({ id }) => matches.has(id)).length || []),
    "A club's nights are not its parties",
  );
}
