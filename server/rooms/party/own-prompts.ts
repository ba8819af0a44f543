import { PROMPT_LIMITS } from "../../../shared/limits.ts";
import { refuse, type Refused } from "../../../shared/refusal.ts";
import type { Lease } from "../../store/ownership.ts";
import { keyOfPrompt, type OwnPrompt, type PromptStore } from "../../store/prompts.ts";

/** A party's own prompts as they were last stored. */
export class OwnPrompts {
  /** By game. Prompts that are typed alike count once. */
  readonly counts = new Map<string, number>();
  private readonly store: PromptStore;
  private readonly lease: Lease;
  private all: readonly OwnPrompt[] = [];
  private nextNumber: number;

  private constructor(store: PromptStore, lease: Lease, all: OwnPrompt[]) {
    this.store = store;
    this.lease = lease;
    this.nextNumber = (all.at(-1)?.number ?? -1) + 1;
    this.adopt(all);
  }

  static async load(store: PromptStore, lease: Lease): Promise<OwnPrompts> {
    return new OwnPrompts(store, lease, await store.load(lease.id));
  }

  writtenBy(memberId: number, gameId: string): OwnPrompt[] {
    return this.of(gameId).filter((it) => it.memberId === memberId && !it.isFromPack);
  }

  fromPacks(gameId: string): OwnPrompt[] {
    return this.of(gameId).filter(({ isFromPack }) => isFromPack);
  }

  /** One of each by its key, as it was first typed, but for those of the muted. */
  inPlay(gameId: string, mutedIds: readonly number[]): Map<string, string> {
    return firstOfEach(this.of(gameId).filter(({ memberId }) => !mutedIds.includes(memberId)));
  }

  /** What somebody else has written too is stored all the same, or its absence would tell of theirs. */
  async write(memberId: number, gameId: string, text: string): Promise<Refused | undefined> {
    const [key, own] = [keyOfPrompt(text), this.writtenBy(memberId, gameId)];
    if (own.some((it) => it.key === key)) return undefined;
    const limit = PROMPT_LIMITS.member;
    if (own.length >= limit) return refuse({ code: "enough-own-prompts", limit });
    return this.add(gameId, [{ key, text, memberId, isFromPack: false }]);
  }

  takeBack(memberId: number, gameId: string, text: string): Promise<undefined> {
    const key = keyOfPrompt(text);
    return this.remove(this.writtenBy(memberId, gameId).filter((it) => it.key === key));
  }

  /** Adds those that are not in play already. */
  async addPack(
    memberId: number,
    gameId: string,
    texts: readonly string[],
    mutedIds: readonly number[],
  ): Promise<{ added: number } | Refused> {
    const here = this.inPlay(gameId, mutedIds);
    const fresh = [...firstOfEach(texts.map((text) => ({ key: keyOfPrompt(text), text })))]
      .filter(([key]) => !here.has(key))
      .map(([key, text]) => ({ key, text, memberId, isFromPack: true }));
    return (await this.add(gameId, fresh)) ?? { added: fresh.length };
  }

  removePacks(gameId: string): Promise<undefined> {
    return this.remove(this.fromPacks(gameId));
  }

  private of(gameId: string): OwnPrompt[] {
    return this.all.filter((prompt) => prompt.gameId === gameId);
  }

  private async add(
    gameId: string,
    fresh: readonly Omit<OwnPrompt, "number" | "gameId">[],
  ): Promise<Refused | undefined> {
    if (fresh.length === 0) return undefined;
    const limit = PROMPT_LIMITS.party;
    if (this.of(gameId).length + fresh.length > limit) {
      return refuse({ code: "enough-prompts", limit });
    }
    const prompts = fresh.map((it, at) => ({ ...it, gameId, number: this.nextNumber + at }));
    await this.store.add(this.lease, prompts);
    this.nextNumber += prompts.length;
    this.adopt([...this.all, ...prompts]);
    return undefined;
  }

  private async remove(prompts: readonly OwnPrompt[]): Promise<undefined> {
    if (prompts.length === 0) return;
    const numbers = new Set(prompts.map(({ number }) => number));
    await this.store.remove(this.lease, [...numbers]);
    this.adopt(this.all.filter(({ number }) => !numbers.has(number)));
  }

  private adopt(all: readonly OwnPrompt[]): void {
    this.all = all;
    this.counts.clear();
    for (const gameId of new Set(all.map((prompt) => prompt.gameId))) {
      this.counts.set(gameId, firstOfEach(this.of(gameId)).size);
    }
  }
}

function firstOfEach(prompts: readonly { key: string; text: string }[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { key, text } of prompts) if (!texts.has(key)) texts.set(key, text);
  return texts;
}
