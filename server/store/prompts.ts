import { createHash } from "node:crypto";
import type { Random } from "../../shared/kit/random.ts";
import { itemAt, range } from "../../shared/lists.ts";
import { promptKey } from "../../shared/typed/prompt-key.ts";
import { followPartyPrompts } from "./clubs/prompts.ts";
import { StaleLease } from "./faults.ts";
import { asPartyOwner, type Lease } from "./ownership.ts";
import type { Db } from "./tables.ts";

const NEVER = -1;

/** One of a party's own. Two members who write the same have one each, under one `key`. */
export interface OwnPrompt {
  /** Rises through the party's prompts, whatever their game. */
  number: number;
  gameId: string;
  key: string;
  text: string;
  /** Who wrote it, or loaded its pack. */
  memberId: number;
  isFromPack: boolean;
}

export interface PromptOrder {
  partyId: string;
  gameId: string;
  /** The game's own. */
  pack: readonly string[];
  count: number;
  random: Random;
  /** Whether one of the party's own may be dealt. */
  isAllowed: (own: { text: string; memberId: number }) => boolean;
}

export class PromptStore {
  private readonly db: Db;

  constructor(db: Db) {
    this.db = db;
  }

  /**
   * The party's own that it has not seen, then such of the pack, then the longest unseen of either.
   * They differ, unless there are fewer than `count` in all. Nothing is written: see `noteDealt`.
   */
  async choose({
    partyId,
    gameId,
    pack,
    count,
    random,
    isAllowed,
  }: PromptOrder): Promise<string[]> {
    const own = await this.db
      .selectFrom("prompts")
      .select(["key", "text", "member_id as memberId"])
      .where((it) => it.and({ party_id: partyId, game_id: gameId }))
      .orderBy("number")
      .execute();
    const dealt = await this.db
      .selectFrom("dealt_prompts")
      .select(["key", "turn"])
      .where((it) => it.and({ party_id: partyId, game_id: gameId }))
      .execute();
    const turns = new Map(dealt.map(({ key, turn }) => [key, turn]));
    const builtIn = pack.map((text) => ({ key: keyOfPrompt(text), text, memberId: undefined }));
    const queue = [...random.shuffle(own), ...random.shuffle(builtIn)].toSorted(
      (one, other) => (turns.get(one.key) ?? NEVER) - (turns.get(other.key) ?? NEVER),
    );

    const chosen = new Map<string, string>();
    for (const { key, text, memberId } of queue) {
      if (chosen.size === count) break;
      if (chosen.has(key)) continue;
      if (memberId === undefined || isAllowed({ text, memberId })) chosen.set(key, text);
    }
    const texts = [...chosen.values()];
    return range(texts.length > 0 ? count : 0).map((at) => itemAt(texts, at % texts.length));
  }

  /** Oldest first. */
  async load(partyId: string): Promise<OwnPrompt[]> {
    const query = this.db.selectFrom("prompts").selectAll().where("party_id", "=", partyId);
    const rows = await query.orderBy("number").execute();
    return rows.map(({ number, game_id, key, text, member_id, is_from_pack }) => {
      const isFromPack = is_from_pack === 1;
      return { number, gameId: game_id, key, text, memberId: member_id, isFromPack };
    });
  }

  /** All of them, or none. */
  async add(lease: Lease, prompts: readonly OwnPrompt[]): Promise<void> {
    const rows = prompts.map(({ gameId, memberId, isFromPack, ...rest }) => {
      const is_from_pack = Number(isFromPack);
      return { party_id: lease.id, game_id: gameId, member_id: memberId, is_from_pack, ...rest };
    });
    await asPartyOwner(this.db, lease, async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("prompts")
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      // A number is taken if an earlier write went through although it seemed to fail.
      if (numInsertedOrUpdatedRows !== BigInt(rows.length)) throw new StaleLease(lease);
      await followPartyPrompts(db, lease.id, { added: rows.map(({ number }) => number) });
    });
  }

  async remove(lease: Lease, numbers: readonly number[]): Promise<void> {
    await asPartyOwner(this.db, lease, async (db) => {
      const query = db.deleteFrom("prompts").where("party_id", "=", lease.id);
      await query.where("number", "in", numbers).execute();
      await followPartyPrompts(db, lease.id, { removed: numbers });
    });
  }
}

/** Hashed, since the longest prompt would not fit in an index of PostgreSQL's. */
export function keyOfPrompt(prompt: string): string {
  return createHash("sha256").update(promptKey(prompt)).digest("base64url");
}

/** Puts them last in the party's queue. It belongs in the transaction that logs their deal. */
export async function noteDealt(
  db: Db,
  partyId: string,
  gameId: string,
  prompts: readonly string[],
): Promise<void> {
  if (prompts.length === 0) return;
  const deck = { party_id: partyId, game_id: gameId };
  const { latest } = await db
    .selectFrom("dealt_prompts")
    .select((it) => it.fn.max<number | null>("turn").as("latest"))
    .where((it) => it.and(deck))
    .executeTakeFirstOrThrow();
  const keys = [...new Set(prompts.map(keyOfPrompt))];
  await db
    .insertInto("dealt_prompts")
    .values(keys.map((key, at) => ({ ...deck, key, turn: (latest ?? NEVER) + 1 + at })))
    .onConflict((conflict) =>
      conflict
        .columns(["party_id", "game_id", "key"])
        .doUpdateSet((it) => ({ turn: it.ref("excluded.turn") })),
    )
    .execute();
}
