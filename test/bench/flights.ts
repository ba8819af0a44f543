/** A server with so many live matches in the air, ours or the bare room's. */
import { setTimeout as pause } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { senderFor } from "../../client/ui/match/input-sender.ts";
import { resolveOptions } from "../../games/quidditch/rules/options.ts";
import type { QuidditchView } from "../../games/quidditch/rules/schema.ts";
import { directionTo } from "../../shared/kit/live/geometry.ts";
import { inputFor, NO_INPUT, TICK, type Input } from "../../shared/kit/live/input.ts";
import { itemAt } from "../../shared/lists.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { openMatch, type AnyRoom } from "./clients.ts";
import { makeMany } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

export const LEVEL = { firstLevel: 7 };
/** A countdown, and a little more. */
export const TAKE_OFF_MS = 3500;
/** For a server to finish with those who have left. */
export const SETTLE_MS = 500;

export class Flights {
  private readonly kind: "ours" | "bare";
  private readonly server: MeasuredServer;
  private matches: AnyRoom[][] = [];
  private stopSteering = (): void => undefined;

  private constructor(kind: Flights["kind"], server: MeasuredServer) {
    this.kind = kind;
    this.server = server;
  }

  static async start(kind: Flights["kind"]): Promise<Flights> {
    return new Flights(kind, await MeasuredServer.start(kind));
  }

  /** Those that are still flying are kept, and those that have ended are replaced. */
  async keep(count: number): Promise<void> {
    const kept = this.matches.filter(isFlying).slice(0, count);
    const gone = this.matches.filter((it) => !kept.includes(it));
    this.steer(kept);
    await Promise.all(gone.flat().map((room) => room.leave()));
    const added = await makeMany(count - kept.length, () => this.open());
    this.steer([...added, ...kept]);
    await pause(added.length > 0 ? TAKE_OFF_MS : SETTLE_MS);
  }

  /**
   * Flies so many at the snitch, and then sends them home. Flying at random, the first bump or catch
   * comes late, and has the rules compiled again in the middle of a run.
   * @returns the figures of the second half
   */
  async warmUp(count: number, seconds: number) {
    await this.keep(count);
    if (this.kind === "ours") {
      this.stopSteering();
      this.stopSteering = steerBy(this.matches.flat(), towardsSnitch);
    }
    await pause(seconds * 500);
    const figures = await this.measure(seconds / 2);
    await this.keep(0);
    return figures;
  }

  /** By the tick, since a match that has ended costs nothing. */
  async measure(seconds: number) {
    const before = await this.countTicks();
    const { cores, cpuMs } = await this.server.during(() => pause(seconds * 1000));
    const after = await this.countTicks();
    const ticks = after.all - before.all;
    const onTime = 1 - (after.late - before.late) / ticks;
    return { cores, ticks, onTime, tickCpuUs: (cpuMs * 1000) / ticks };
  }

  async stop(): Promise<void> {
    this.stopSteering();
    await this.server.stop();
  }

  private steer(matches: AnyRoom[][]): void {
    this.stopSteering();
    this.matches = matches;
    this.stopSteering = steerAtRandom(matches.flat());
  }

  private async open(): Promise<AnyRoom[]> {
    const { url } = this.server;
    if (this.kind === "ours") return (await openMatch(url, "quidditch", 2, LEVEL)).rooms;
    const balls = 1 + (resolveOptions(LEVEL).levels[0]?.hunters.length ?? 0);
    const first: AnyRoom = await new Client(url).create("bare", { balls });
    const rooms: AnyRoom[] = [first, await new Client(url).joinById(first.roomId)];
    for (const room of rooms) room.reconnection.enabled = false;
    return rooms;
  }

  /** How many ticks the server's rooms have had, and how many began a whole tick late. */
  private async countTicks(): Promise<{ all: number; late: number }> {
    if (this.kind === "bare") return this.server.bareTicks();
    const lines = (await (await fetch(`${this.server.url}metrics`)).text()).split("\n");
    const read = (name: string) =>
      Number(
        lines
          .find((line) => line.startsWith(`game_night_tick_lateness_seconds_${name}`))
          ?.split(" ")[1],
      );
    return { all: read("count"), late: read("count") - read(`bucket{le="${TICK}"}`) };
  }
}

/** A bare room has no phases, and flies for ever. */
function isFlying([room]: AnyRoom[]): boolean {
  const { view } = room!.state as { view?: { phase: string } };
  return (view?.phase ?? "flying") === "flying";
}

/** Sixty inputs a second from each, which change six times a second. Returns a way to stop. */
export function steerAtRandom(rooms: readonly AnyRoom[], reach = 1): () => void {
  const way = () => reach * (Math.floor(Math.random() * 3) - 1);
  return steerBy(rooms, () => inputFor(way(), way(), way() > 0));
}

/** @param at among the rooms, which come in pairs */
function towardsSnitch(room: AnyRoom, at: number): Input {
  const { crafts, snitch } = (room.state as unknown as MatchView<QuidditchView>).view;
  const { x, y } = directionTo(itemAt(crafts, at % 2), snitch ?? { x: 0, y: 0 });
  return inputFor(x, y, true);
}

function steerBy(
  rooms: readonly AnyRoom[],
  choose: (room: AnyRoom, at: number) => Input,
): () => void {
  const players = rooms.map((room, at) => ({ room, at, steer: steererOf(room), input: NO_INPUT }));
  const start = performance.now();
  let ticks = 0;
  const timer = setInterval(() => {
    for (; ticks * TICK * 1000 < performance.now() - start; ticks++) {
      for (const player of players) {
        if (Math.random() < 0.1) player.input = choose(player.room, player.at);
        player.steer(player.input);
      }
    }
  }, 4);
  return () => clearInterval(timer);
}

/** Our rooms are sent inputs as the page sends them, and the bare room as the SDK does. */
function steererOf(room: AnyRoom): (input: Input) => void {
  if (room.name !== "bare") {
    const sender = senderFor(room);
    return (input) => sender.send(input);
  }
  const handle = room.input<Input>();
  return (input) => {
    Object.assign(handle.data, input);
    handle.send();
  };
}
