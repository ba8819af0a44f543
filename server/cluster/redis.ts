import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { RateLimiterRedis, type RateLimiterAbstract } from "rate-limiter-flexible";
import { ALONE, type Nodes } from "./nodes.ts";

const BEAT_MS = 1000;
/** A node that has missed this much of its beats is taken for dead. */
const LIFE_MS = 3500;
/** How long the turn of a node that dies holds the others up. */
const TURN_MS = 4000;
const POLL_MS = 15;
const LONGEST_RETRY_MS = 500;
/** Time for every node to reconnect, beat, and list its rooms again. */
const RELISTING_MS = LONGEST_RETRY_MS + 1.5 * BEAT_MS;
/** How a Redis that is up, but full or demoted to a replica, turns a write down. */
const CANNOT_WRITE = /^(OOM|MISCONF|READONLY|NOREPLICAS|MASTERDOWN|LOADING)\b/;
const RECONNECT_AND_RESEND = 2;

/**
 * A cluster. Redis holds only which rooms are running where, and that can be wrong or lost without
 * harm: the owner numbers in the store decide who may write.
 */
export class RedisNodes implements Nodes {
  readonly presence: WatchedPresence;
  readonly driver: RedisDriver;
  private readonly redis: Redis;
  private readonly logger: Logger;
  private readonly hasLeft = new AbortController();
  private lastBeatAt = -Infinity;
  private reconnectedAt = -Infinity;

  private constructor(redis: Redis, logger: Logger) {
    this.redis = redis;
    this.logger = logger;
    this.presence = new WatchedPresence(redis);
    this.driver = new RedisDriver(redis);
    redis.on("ready", () => (this.reconnectedAt = performance.now()));
  }

  static async connect(url: string, logger: Logger): Promise<RedisNodes> {
    const redis = new Redis(url, {
      // Commands wait out an outage. Colyseus leaves many unawaited, so a refusal would be fatal.
      maxRetriesPerRequest: null,
      retryStrategy: (tries) => Math.min(100 * tries, LONGEST_RETRY_MS),
    });
    try {
      await once(redis, "ready", { signal: AbortSignal.timeout(10_000) });
      // A replica, or a Redis before 6.2, refuses this. Later, a refusal is waited out.
      await redis.set("writable", 1, "PX", 1, "GET");
    } catch (error) {
      redis.disconnect();
      throw error;
    }
    redis.options.reconnectOnError = ({ message }) =>
      CANNOT_WRITE.test(message) && RECONNECT_AND_RESEND;
    return new RedisNodes(redis, logger);
  }

  get areInTouch(): boolean {
    const isConnected = [this.redis, this.presence.listener].every((it) => it.status === "ready");
    // A Redis that hangs, or is cut off, leaves its connections open.
    return isConnected && performance.now() - this.lastBeatAt < LIFE_MS;
  }

  async join(onReturn: () => void): Promise<void> {
    await this.beat();
    this.presence.listener.on("ready", onReturn);
    void this.keepWatch(onReturn);
  }

  async takeTurn<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
    // After a restart of Redis, a room that is not listed yet may well be running.
    const relisting = this.reconnectedAt + RELISTING_MS - performance.now();
    if (relisting > 0) await pause(relisting);
    const key = `reviving:${id}`;
    while (!(await this.redis.set(key, 1, "PX", TURN_MS, "NX"))) await pause(POLL_MS);
    try {
      return await work();
    } finally {
      await this.redis.del(key);
    }
  }

  makeLimiter(name: string, points: number): RateLimiterAbstract {
    return new RateLimiterRedis({
      storeClient: this.redis,
      keyPrefix: name,
      points,
      duration: 60,
      rejectIfRedisNotReady: true,
      insuranceLimiter: ALONE.makeLimiter(name, points),
    });
  }

  async leave(): Promise<void> {
    this.hasLeft.abort();
    const goodbye = this.redis.del(lifeKey(matchMaker.processId)).catch(() => undefined);
    if (this.areInTouch) await Promise.race([goodbye, pause(BEAT_MS)]);
    this.presence.listener.disconnect();
    this.redis.disconnect();
  }

  /** Colyseus itself finds a dead node only by tripping over it, and never clears up after some. */
  private async keepWatch(onReturn: () => void): Promise<void> {
    const { signal } = this.hasLeft;
    while (!signal.aborted) {
      try {
        await pause(BEAT_MS, undefined, { signal });
        const wasAlive = await this.beat();
        // Every time, since a sweep can cross with the beat that comes just too late.
        await matchMaker.stats.persist(true);
        if (!wasAlive) {
          // The others have given this node up, or Redis has started afresh.
          await matchMaker.restoreMissingRoomCaches();
          onReturn();
        }
        await this.sweep();
      } catch (error) {
        if (!signal.aborted) this.logger.warn({ err: error }, "Redis failed");
      }
    }
  }

  /** False if the beat before had run out. */
  private async beat(): Promise<boolean> {
    const key = lifeKey(matchMaker.processId);
    const [before] = await Promise.all([
      this.redis.set(key, 1, "PX", LIFE_MS, "GET"),
      this.presence.listener.ping(),
    ]);
    this.lastBeatAt = performance.now();
    return before !== null;
  }

  private async sweep(): Promise<void> {
    const ids = (await matchMaker.stats.fetchAll()).map(({ processId }) => processId);
    const lives = ids.length > 0 ? await this.redis.mget(ids.map(lifeKey)) : [];
    for (const id of ids.filter((_, at) => lives[at] === null)) {
      this.logger.info({ node: id }, "A node has gone");
      await this.driver.cleanup(id);
      await matchMaker.stats.excludeProcess(id);
    }
  }
}

class WatchedPresence extends RedisPresence {
  /** The connection by which news comes in. */
  get listener(): Redis {
    return this.sub as Redis;
  }
}

function lifeKey(processId: string): string {
  return `alive:${processId}`;
}
