import assert from "node:assert/strict";
import turf from "../../games/mower/turf-war/rules/index.ts";
import type { TurfView } from "../../games/mower/turf-war/rules/schema.ts";
import type { AnyGame } from "../../shared/kit/contract.ts";
import { inputFor, TICKS_PER_SECOND } from "../../shared/kit/live/input.ts";
import { range, sum } from "../../shared/lists.ts";
import { gameById } from "../support/catalog.ts";
import { createParty } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

/** Of a WebSocket frame of over 125 bytes. */
const HEADER_BYTES = 4;

const withoutCountdown: typeof turf = {
  ...turf,
  resolveOptions(chosen) {
    const options = turf.resolveOptions(chosen);
    return { ...options, tuning: { ...options.tuning, countdownTicks: 1 } };
  },
};
const modes = new Map([["turf-war", withoutCountdown as AnyGame]]);

describe("Turf War at a party", () => {
  const server = useServer({ catalog: new Map([["mower", { ...gameById("mower"), modes }]]) });

  async function startWith(people: number) {
    const ada = await createParty(server);
    const guests = [ada];
    for (const number of range(people - 1)) guests.push(await ada.invite(`Guest ${number}`));
    await ada.lobby.do("pick-game", { gameId: "mower" });
    await ada.lobby.do("set-option", { key: "mode", value: "turf-war" });
    await ada.lobby.do("start");
    const tabs = await Promise.all(guests.map((it) => openLive<TurfView>(server, ada.matchId, it)));
    return { ada, guests, tabs };
  }

  it("waits for the last of six to come, and then goes on with a bot while they are away", async () => {
    const { ada, guests, tabs } = await startWith(6);
    const [tab, last] = [tabs[0]!, tabs[5]!];
    const lastSeat = tab.state.seats.findIndex(({ memberId }) => memberId === guests[5]!.id);
    const presence = () => tab.state.seats[lastSeat]!.presence;
    for (const it of tabs.slice(0, 5)) it.sit();
    await until(() => tab.state.seats.filter((it) => it.presence === "here").length === 5);
    assert.deepEqual([presence(), tab.view.tick], ["offline", 0]);

    last.sit();
    await until(() => tab.view.tick > 0);
    const seen = tab.states.length;
    await last.close();
    await until(() => presence() === "stand-in");
    const { tick } = tab.view;
    await until(() => tab.view.tick > tick);
    (await openLive(server, ada.matchId, guests[5])).sit();
    await until(() => presence() === "here");
    assert.ok(tab.states.slice(seen).every((it) => it.seats[lastSeat]!.presence !== "offline"));
  });

  it("pauses for one of five who drops", async () => {
    const { tabs } = await startWith(5);
    for (const it of tabs) it.sit();
    await until(() => tabs[0]!.view.tick > 0);
    await tabs[4]!.close();
    await until(() => tabs[0]!.state.seats.some(({ presence }) => presence === "offline"));
  });

  it("costs each of twelve who never stop turning under 8 KB a second, and shows a latecomer the lawn", async () => {
    const { ada, tabs } = await startWith(12);
    tabs.forEach((tab, seat) => {
      // In circles, so that every field of every mower changes in every patch.
      tab.sit().room.onStateChange(() => {
        const { hx, hy } = tab.view.crafts[seat]!;
        tab.input = inputFor(hx - hy, hy + hx, false);
      });
    });

    const tab = tabs[0]!;
    await until(() => tab.view.tick >= 30);
    const [seen, start] = [tab.frames.length, tab.view.tick];
    await until(() => tab.view.tick >= start + 2 * TICKS_PER_SECOND);
    const bytes = sum(tab.frames.slice(seen).map(({ length }) => length + HEADER_BYTES));
    const rate = (bytes * TICKS_PER_SECOND) / (tab.view.tick - start);
    assert.ok(rate < 8000, `${rate} bytes a second`);
    assert.ok(tab.view.crafts.every(({ vx, vy }) => vx !== 0 || vy !== 0));

    const late = await openLive<TurfView>(server, ada.matchId);
    const { tick, swaths } = late.states[0]!.view;
    await until(() => tab.view.tick > tick);
    assert.ok(swaths.length >= 18);
    assert.deepEqual(swaths, tab.view.swaths.slice(0, swaths.length));
  }).timeout(30_000);
});
