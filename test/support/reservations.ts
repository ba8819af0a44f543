import assert from "node:assert/strict";
import type { ColyseusRoom } from "../../server/rooms/colyseus-room.ts";
import { range } from "../../shared/lists.ts";
import { isRefused } from "../../shared/refusal.ts";
import type { Tab } from "./tabs.ts";

/** Asks a tab's room for watchers' reservations as the API does, but faster. Returns their session ids. */
export async function reserveUnused(tab: Tab<unknown>, count: number): Promise<string[]> {
  const room = tab.serverRoom as ColyseusRoom;
  const sessionIds: string[] = [];
  for (const _ of range(count)) {
    const reservation = await room.reserve({ heldSince: 0 });
    assert.ok(!isRefused(reservation));
    sessionIds.push(reservation.sessionId);
  }
  return sessionIds;
}
