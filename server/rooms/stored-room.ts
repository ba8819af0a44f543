import { Room, type MessageContext } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import type { Input } from "../../shared/kit/live/input.ts";
import { isRefused, refuse, type Answer, type Refused } from "../../shared/refusal.ts";
import { Mirror } from "../../shared/wire/mirror.ts";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import type { Services } from "../services.ts";
import { Deleted, isStale, isStoreDamage, isStoreFailure } from "../store/faults.ts";
import type { Claim } from "../store/ownership.ts";
import { cancelReservations, guardReservations, holdOpen, isOpen, NEVER_MS } from "./colyseus.ts";
import type { Reservation } from "./colyseus.ts";
import type { RoomKind } from "./directory.ts";
import { JobQueue } from "./job-queue.ts";
import { outdatedTabs, visitorOf, type Connection, type Visitor } from "./visitor.ts";

const MAX_MESSAGES_PER_SECOND = 100;
const STORE_RETRY_MS = 1000;
/** With a write that times out after it, this is still less than a client waits for an answer. */
const LONGEST_WAIT_MS = 4000;

/**
 * A room whose truth is in the store. It does one job at a time, and shows the outcome only when
 * the job is done, so nobody sees what has not been stored. It can stop at any moment: whoever
 * comes next revives it.
 */
export abstract class StoredRoom extends Room<{ state: Schema; client: Connection; input: Input }> {
  protected services!: Services;
  protected claim!: Claim;
  protected abstract readonly kind: RoomKind;
  private mirror!: Mirror;
  private readonly jobs = new JobQueue(() => this.guard(() => this.publish()));
  /** Runs while the store is failing. */
  private retry: NodeJS.Timeout | undefined;
  private hasStopped = false;

  /** Reads the room's content from the store, and returns an empty state for it. */
  protected abstract load(): Promise<Schema>;
  /** Takes in what another room has written to the store. */
  protected abstract catchUp(): Promise<void>;
  protected abstract view(): object;
  protected abstract isMember(tokenHash: string): boolean;
  /** Called when a connection has joined, before it is shown anything. */
  protected welcome(_visitor: Visitor): void | Promise<void> {}
  /** Called when one has left. */
  protected seeOff(): void | Promise<void> {}
  /** Called after each job, for what follows from the room's new content. */
  protected afterJob(): void {}
  /** Called after the patch that shows one job or several. */
  protected afterPublish(): void {}
  /** Stores whatever is not stored yet. */
  protected async flush(): Promise<void> {}

  override async onCreate(options: { services: () => Services; seen: Claim }): Promise<void> {
    this.services = options.services();
    guardReservations(this);
    this.patchRate = NEVER_MS;
    this.maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
    // Without this Colyseus drops a client for an unknown message, and an old tab never learns why.
    this.onMessage("*", (client: Connection) => client.send("refusal", { code: "bad-request" }));
    const opening = this.takeUp(options.seen);
    void this.jobs.add(() => opening.catch(() => (this.hasStopped = true)));
    await holdOpen(this, opening);
  }

  /** Called through the directory, so that the caps are those of the node that has the room. */
  reserve(visitor: Visitor): Promise<Reservation | Refused> {
    return this.services.directory.capacity.reserve(this, visitor);
  }

  override onAuth(client: Connection): true {
    this.services.directory.capacity.admit(this, client);
    return true;
  }

  override async onJoin(client: Connection): Promise<void> {
    this.services.heartbeat.add(client, this.clock);
    await this.runJob(() => {
      for (const tab of outdatedTabs(this.connections, client)) tab.leave(CLOSE_CODES.replaced);
      return this.welcome(visitorOf(client));
    });
  }

  override async onLeave(): Promise<void> {
    await this.runJob(() => this.seeOff());
  }

  override async onDispose(): Promise<void> {
    this.services.directory.forget(this);
    await this.retire();
    clearInterval(this.retry);
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    cancelReservations(this);
    return super.disconnect(closeCode);
  }

  /** Called through the directory, when the store has news. */
  async refresh(): Promise<void> {
    await this.runJob(() => this.reread());
  }

  /** Does the jobs that are waiting, stores everything, and takes no more. */
  async retire(): Promise<void> {
    await this.runJob(() => this.flush().finally(() => (this.hasStopped = true)));
  }

  /** Answers a request, or a plain message, once the jobs before it are done. */
  protected answer(
    type: string,
    job: (visitor: Visitor, sent: unknown) => Answer | Promise<Answer>,
  ): void {
    this.answerAtOnce(type, (client, sent) => this.runRequest(() => job(visitorOf(client), sent)));
  }

  /** For what changes nothing that is stored or in the state. */
  protected answerAtOnce(
    type: string,
    reply: (client: Connection, sent: unknown) => Answer | Promise<Answer>,
  ): void {
    // oxlint-disable-next-line typescript/no-misused-promises -- a request awaits its handler
    this.onMessage(type, async (client: Connection, sent: unknown, context: MessageContext) => {
      const outcome = await reply(client, sent);
      const { actions, refusals } = this.services.metrics;
      if (!isRefused(outcome)) {
        actions.inc({ type });
        return outcome;
      }
      refusals.inc({ code: outcome.refusal.code });
      if (context.id === undefined) client.send("refusal", outcome.refusal);
      return context.reject(outcome.refusal);
    });
  }

  /**
   * A job that the store fails must leave the room's content as it was. One that throws anything
   * else may have left it half changed, so the room stops.
   */
  protected runJob<Value>(job: () => Value | Promise<Value>): Promise<Value | Refused> {
    return this.jobs.add(async () => {
      try {
        if (this.hasStopped) return refuse({ code: "not-saved" });
        const outcome = await job();
        if (!isRefused(outcome)) this.settle();
        return outcome;
      } catch (error) {
        if (isStoreFailure(error)) this.awaitStore(error);
        else this.stop(error);
        return refuse({ code: isStoreDamage(error) ? "damaged-store" : "not-saved" });
      }
    });
  }

  /** A job that somebody waits for. It is refused rather than done after they have given up. */
  protected runRequest<Value>(job: () => Value | Promise<Value>): Promise<Value | Refused> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    return this.runJob<Value | Refused>(() =>
      performance.now() > deadline ? refuse({ code: "not-saved" }) : job(),
    );
  }

  /** For work that cannot wait its turn. It is skipped while there are jobs, and fails as one does. */
  protected runBetweenJobs(work: () => void): void {
    if (!this.jobs.isBusy) this.guard(work);
  }

  protected sendPatch(): void {
    this.mirror.show(this.view());
    this.broadcastPatch();
  }

  protected get isStoreFailing(): boolean {
    return this.retry !== undefined;
  }

  /** The connections that have not been closed, including those that are still joining. */
  protected get connections(): Connection[] {
    // Filtered as it is, it would build another of Colyseus's own arrays, which is slow.
    return [...this.clients].filter(isOpen);
  }

  private async takeUp(seen: Claim): Promise<void> {
    this.claim = await this.services.directory.install(this, this.kind, seen);
    this.state = await this.load();
    this.mirror = new Mirror(this.state);
    this.settle();
    this.publish();
  }

  private async reread(): Promise<void> {
    await this.services.directory.checkClaim(this.kind, this.claim);
    await this.catchUp();
  }

  private guard(work: () => void): void {
    try {
      if (!this.hasStopped) work();
    } catch (error) {
      this.stop(error);
    }
  }

  private settle(): void {
    if (this.hasStopped) return;
    for (const client of this.connections) {
      const { tokenHash } = visitorOf(client);
      if (tokenHash !== undefined && !this.isMember(tokenHash))
        client.leave(CLOSE_CODES.notAMember);
    }
    this.afterJob();
  }

  private publish(): void {
    this.sendPatch();
    this.afterPublish();
  }

  private awaitStore(error: unknown): void {
    if (this.retry || this.hasStopped) return;
    const { store, logger, tempo } = this.services;
    logger.error({ err: error, room: this.roomName }, "The store is failing");
    const recover = async (): Promise<void> => {
      await store.check();
      await this.reread();
      clearInterval(this.retry);
      this.retry = undefined;
    };
    // A try can take longer than the interval, and must not pile up in front of requests.
    let trying: Promise<unknown> | undefined;
    this.retry = setInterval(() => {
      trying ??= this.runJob(recover).finally(() => (trying = undefined));
    }, STORE_RETRY_MS / tempo);
    void this.runJob(() => undefined);
  }

  private stop(error: unknown): void {
    this.hasStopped = true;
    const level = isStale(error) || error instanceof Deleted ? "info" : "error";
    this.services.logger[level]({ err: error, room: this.roomName }, "A room stopped");
    // A moment later, so that the refusal goes out first.
    setImmediate(() => void this.disconnect(CLOSE_CODES.comeBack).catch(() => undefined));
  }
}
