import * as z from "zod/mini";
import type { Seat } from "../../../shared/kit/contract.ts";
import { tapAt, TAP_REACH, type Input } from "../../../shared/kit/live/input.ts";
import { refuse, type Refused } from "../../../shared/refusal.ts";
import { Allowance } from "../allowance.ts";

const TAPS_PER_SECOND = 5;

const Coordinate = z.number().check(z.minimum(-TAP_REACH), z.maximum(TAP_REACH));
const Tap = z.object({ x: Coordinate, y: Coordinate });

/** The taps that wait for a live game's next tick: each seat's latest. */
export class Taps {
  private readonly waiting = new Map<Seat, Input>();
  /** By seat, since a new connection must not bring a new allowance. */
  private readonly allowances = new Map<Seat, Allowance>();

  add(seat: Seat, sent: unknown): Refused | undefined {
    const point = Tap.safeParse(sent).data;
    if (!point) return refuse({ code: "bad-request" });
    const allowance = this.allowances.get(seat) ?? new Allowance(TAPS_PER_SECOND, TAPS_PER_SECOND);
    this.allowances.set(seat, allowance);
    if (!allowance.take()) return refuse({ code: "too-fast" });
    this.waiting.set(seat, tapAt(point));
    return undefined;
  }

  /** The seat's inputs for one tick. */
  draw(seat: Seat): Input[] {
    const tap = this.waiting.get(seat);
    this.waiting.delete(seat);
    return tap ? [tap] : [];
  }

  discard(): void {
    this.waiting.clear();
  }
}
