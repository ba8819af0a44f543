import { CompiledQuery, type Updateable } from "kysely";
import * as z from "zod/mini";
import type { Result, Seat } from "../../shared/kit/contract.ts";
import { drawLot } from "../../shared/match/fairness.ts";
import { SeedShape } from "../../shared/match/parse-record.ts";
import {
  RECORD_FORMATS,
  type LogEntry,
  type MatchRecord,
  type MatchSetup,
  type SeatRecord,
} from "../../shared/match/record.ts";
import { giveWay } from "../giving-way.ts";
import type { Engine } from "./engine.ts";
import { StaleLease, blamingMatch } from "./faults.ts";
import { Ownership, type Lease } from "./ownership.ts";
import { prepared } from "./prepared.ts";
import { noteDealt } from "./prompts.ts";
import type { Tables, Db } from "./tables.ts";

/** Of a live game, as many entries take a few milliseconds to read. */
export const LOG_PAGE = 50;

const Seats = z.array(z.int().check(z.minimum(0)));

const SetupShape = z.object({
  game: z.string(),
  rulesVersion: z.int(),
  seats: z.array(z.object({})),
  options: z.object({}),
  secret: SeedShape,
  contributions: z.array(z.string()),
  seed: SeedShape,
});

const ResultShape = z.object({
  places: z.array(z.int()),
  winners: Seats,
  entrants: z.optional(z.array(z.string())),
});

/** A match without its log. */
export interface StoredMatch {
  partyId: string;
  awaitedSeats: Seat[];
  record: Omit<MatchRecord, "log">;
}

interface Consequences {
  result?: Result;
  /** All of them, once a latecomer has been given one. */
  seats?: SeatRecord[];
}

const selectMatch = prepared((db, id: string) =>
  db.selectFrom("matches").selectAll().where("id", "=", id),
);

const UNOPENED = { owner: 0, status: "playing" } as const;
const selectUnopened = prepared((db, id: string) =>
  db
    .selectFrom("matches")
    .select("setup")
    .where((it) => it.and({ id, ...UNOPENED })),
);
const updateUnopened = prepared((db, id: string, setup: string) =>
  db
    .updateTable("matches")
    .set({ setup })
    .where((it) => it.and({ id, ...UNOPENED })),
);

const selectLogPage = prepared((db, id: string, first: number) =>
  db
    .selectFrom("log")
    .select(["number", "entry"])
    .where("match_id", "=", id)
    .where("number", ">=", first)
    .orderBy("number")
    .limit(LOG_PAGE),
);

export class MatchStore {
  readonly ownership: Ownership;
  private readonly db: Db;
  /** Every move comes this way, and building the query each time would cost more than running it. */
  private readonly appending: CompiledQuery;

  constructor({ db, rowLock }: Engine) {
    this.appending = CompiledQuery.raw(`INSERT INTO log (match_id, number, entry)
      SELECT id, $1, $2 FROM matches WHERE id = $3 AND owner = $4 AND status = 'playing' ${rowLock}
      ON CONFLICT DO NOTHING`);
    this.db = db;
    this.ownership = new Ownership(db, "matches");
  }

  async find(id: string): Promise<StoredMatch | undefined> {
    const [row] = (await selectMatch(this.db, id)).rows;
    if (!row) return undefined;
    return blamingMatch(id, () => ({
      partyId: row.party_id,
      awaitedSeats: Seats.parse(JSON.parse(row.awaited_seats)),
      record: {
        format: row.format,
        id,
        status: row.status,
        // Another format may have another shape, which is no damage.
        ...(RECORD_FORMATS.includes(row.format)
          ? readSetup(row.setup)
          : (JSON.parse(row.setup) as MatchSetup)),
        startedAt: row.started_at,
        endedAt: row.ended_at ?? undefined,
        result: row.result === null ? undefined : readResult(row.result, row.setup),
        next: row.next_id ?? undefined,
        ...(row.is_faulty === 1 && { isFaulty: true }),
      },
    }));
  }

  /** Works on a damaged record too. One whose result cannot be read counts as abandoned. */
  async findEnding(id: string): Promise<Pick<MatchRecord, "status" | "result" | "isFaulty">> {
    const [row] = (await selectMatch(this.db, id)).rows;
    if (row?.status === "playing") return { status: "playing" };
    try {
      if (row?.result) return { status: "finished", result: readResult(row.result, row.setup) };
    } catch {
      // It cannot be used.
    }
    return { status: "abandoned", ...(row?.is_faulty === 1 && { isFaulty: true }) };
  }

  /** False if the seat has had its say, or the seed is settled because a room has been opened. */
  async contribute(id: string, seat: Seat, randomness: string): Promise<boolean> {
    const [row] = (await selectUnopened(this.db, id)).rows;
    const setup = row && blamingMatch(id, () => readSetup(row.setup));
    if (!setup || setup.contributions[seat] !== "") return false;

    const lot = drawLot(setup.secret, setup.contributions.with(seat, randomness));
    const updated = await updateUnopened(this.db, id, JSON.stringify({ ...setup, ...lot }));
    return updated.numAffectedRows === 1n;
  }

  /** For a match that cannot go on. Returns its party's id. */
  async abandon(id: string, { isFaulty = false } = {}): Promise<string | undefined> {
    await closeMatch(this.db, id, { status: "abandoned", ...(isFaulty && { is_faulty: 1 }) });
    const query = this.db.selectFrom("matches").select("party_id").where("id", "=", id);
    return (await query.executeTakeFirst())?.party_id;
  }

  /** A page at a time, with other work let in between. */
  async loadLog(id: string): Promise<LogEntry[]> {
    const log: LogEntry[] = [];
    for (;;) {
      const { rows } = await selectLogPage(this.db, id, log.length);
      blamingMatch(id, () => {
        for (const { number, entry } of rows) {
          if (number !== log.length) throw new Error(`Entry ${log.length} is missing`);
          log.push(JSON.parse(entry) as LogEntry);
        }
      });
      if (rows.length < LOG_PAGE) return log;
      await giveWay();
    }
  }

  /** Appends to the log. An entry is stored together with all that follows from it, or not at all. */
  async append(
    lease: Lease,
    number: number,
    entry: LogEntry,
    { result, seats }: Consequences = {},
  ): Promise<void> {
    const parameters = [number, JSON.stringify(entry), lease.id, lease.owner];
    const insert = async (db: Db): Promise<void> => {
      // The number is taken if an earlier write went through although it seemed to fail.
      const { numAffectedRows } = await db.executeQuery({ ...this.appending, parameters });
      if (numAffectedRows !== 1n) throw new StaleLease(lease);
    };
    const prompts = "prompts" in entry ? entry.prompts : undefined;
    if (!result && !seats && !prompts) return insert(this.db);
    return this.db.transaction().execute(async (db) => {
      await insert(db);
      const query = db
        .selectFrom("matches")
        .select(["party_id", "setup"])
        .where("id", "=", lease.id);
      const match = (seats ?? prompts) && (await query.executeTakeFirstOrThrow());
      if (match) {
        const setup = readSetup(match.setup);
        if (prompts) await noteDealt(db, match.party_id, setup.game, prompts);
        const update = db.updateTable("matches").where("id", "=", lease.id);
        if (seats) await update.set({ setup: JSON.stringify({ ...setup, seats }) }).execute();
      }
      if (result)
        await closeMatch(db, lease.id, { status: "finished", result: JSON.stringify(result) });
    });
  }
}

export interface NewMatch {
  id: string;
  format: number;
  setup: MatchSetup;
  awaitedSeats: Seat[];
  isFaulty?: boolean;
}

export async function insertMatch(
  db: Db,
  partyId: string,
  { id, format, setup, awaitedSeats, isFaulty = false }: NewMatch,
): Promise<void> {
  await db
    .insertInto("matches")
    .values({
      id,
      party_id: partyId,
      status: "playing",
      format,
      setup: JSON.stringify(setup),
      awaited_seats: JSON.stringify(awaitedSeats),
      is_faulty: Number(isFaulty),
      started_at: new Date().toISOString(),
    })
    .execute();
}

/** False if the match was already over. */
export function abandonMatch(db: Db, id: string, nextId?: string): Promise<boolean> {
  return closeMatch(db, id, { status: "abandoned", next_id: nextId ?? null });
}

function readSetup(json: string): MatchSetup {
  const setup = JSON.parse(json) as MatchSetup;
  SetupShape.parse(setup);
  return setup;
}

function readResult(json: string, setup: string): Result {
  const result = JSON.parse(json) as Result;
  const { winners, entrants } = ResultShape.parse(result);
  const { length } = entrants ?? readSetup(setup).seats;
  if (winners.some((seat) => seat >= length)) throw new Error("A winner did not play");
  return result;
}

async function closeMatch(
  db: Db,
  id: string,
  ending: Partial<
    Pick<Updateable<Tables["matches"]>, "status" | "result" | "next_id" | "is_faulty">
  >,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("matches")
    .set({ ...ending, ended_at: new Date().toISOString() })
    .where("id", "=", id)
    .where("status", "=", "playing")
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
