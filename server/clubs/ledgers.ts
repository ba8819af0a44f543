import { LRUCache } from "lru-cache";
import { giveWay } from "../giving-way.ts";
import type { Club } from "../store/clubs/club.ts";
import { gamesAfter, type StoredGame } from "../store/clubs/games.ts";
import { readIfWhole } from "../store/documents.ts";
import { ignoring, isStoreFailure } from "../store/faults.ts";
import { closeSeasons, emptyLedger, enterGame } from "./ledger.ts";
import type { Finisher, ClubLedger, LedgerGame } from "./ledger.ts";

/** Raise it when a ledger's shape or sums change, and every stored one is worked out again. */
const VERSION = 2;
const LEDGERS_KEPT = 32;

interface Stored {
  version: number;
  edition: number;
  /** The number of the latest game in it. */
  through: number;
  ledger: ClubLedger;
}

/** A ledger is stored as far as it has come, so a club of any age opens on its new games alone. */
export class Ledgers {
  private readonly known = new LRUCache<string, ClubLedger, Club>({
    max: LEDGERS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => bringUpToDate(context),
  });

  of(club: Club): Promise<ClubLedger> {
    const { id, edition, last_game, season_ends } = club.row;
    return this.known.forceFetch([id, edition, last_game, season_ends].join(" "), {
      context: club,
    });
  }
}

async function bringUpToDate(club: Club): Promise<ClubLedger> {
  const { edition, last_game } = club.row;
  const stored = await readStored(club);
  const isValid = stored?.version === VERSION && stored.edition === edition;
  const { ledger, through } = isValid ? stored : { ledger: emptyLedger(), through: 0 };
  const ends = club.seasonEnds;
  for await (const game of gamesAfter(club, through)) {
    await giveWay();
    closeSeasons(ledger, ends, game.played_at);
    enterGame(ledger, ledgerGameOf(club, game));
  }
  if (through < last_game)
    await store(club, { version: VERSION, edition, through: last_game, ledger });
  closeSeasons(ledger, ends);
  return ledger;
}

export function ledgerGameOf({ people }: Club, game: StoredGame): LedgerGame {
  // Two who have been merged may have sat at one table. The better seat counts.
  const finishers = new Map<number, Finisher>();
  for (const seat of game.seats.toSorted(
    (one, other) => one.points - other.points || one.is_winner - other.is_winner,
  )) {
    const personId = people.find(seat.person_id)?.id;
    if (personId === undefined) continue;
    const { place, points } = seat;
    finishers.set(personId, { personId, place, points, isWinner: seat.is_winner === 1 });
  }
  return {
    night: { id: game.night_id, theme: game.theme },
    playedAt: game.played_at,
    isBonus: game.kind === "bonus",
    isDecided: game.seats.some(({ is_winner }) => is_winner),
    finishers: [...finishers.values()],
    presentIds: (JSON.parse(game.present_ids) as number[]).flatMap(
      (id) => people.find(id)?.id ?? [],
    ),
  };
}

async function readStored({ db, id }: Club): Promise<Stored | undefined> {
  const query = db.selectFrom("club_ledgers").select("document").where("club_id", "=", id);
  const row = await query.executeTakeFirst();
  return row && readIfWhole(() => JSON.parse(row.document) as Stored);
}

/** Whichever of two writers comes last, what it leaves is true of its own edition and games. */
async function store({ db, id }: Club, stored: Stored): Promise<void> {
  const document = JSON.stringify(stored);
  await db
    .insertInto("club_ledgers")
    .values({ club_id: id, document })
    .onConflict((conflict) => conflict.column("club_id").doUpdateSet({ document }))
    .execute()
    // A full disk need not keep anybody from reading.
    .catch(ignoring(isStoreFailure));
}
