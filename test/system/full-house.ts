/** Parties that are as hard to fit on a screen as the limits allow. */
import assert from "node:assert/strict";
import { itemAt, range } from "../../shared/lists.ts";
import { TEXT_LIMITS } from "../../shared/limits.ts";
import type { Membership, ScreenPass } from "../../shared/wire/protocol.ts";
import type { Browsers } from "../support/browser.ts";
import { Guest } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import type { TestServer } from "../support/server.ts";

/** A story is checked at some fifty sizes, on a machine that may be busy. */
export const SWEEP_LIMIT_MS = 600_000;

export const WIDEST_CODE = "WMWHM";

export const ORDINARY_NAMES = [
  "Christopher",
  "Alexandra",
  "Bo",
  "Mary-Elizabeth Blackwood",
  "Maximilian",
  "Priya",
  "Ada",
  "Bartholomew",
  "Siobhán",
];

/** The longest name, in the widest letter. Each number gives another. */
export function widestName(number: number): string {
  return String(number).padStart(TEXT_LIMITS.name, "W");
}

/** The longest theme, snack or title. */
export function longestTitle(number: number): string {
  return `${number} Extraordinarily Wonderful Marshmallow Smorgasbord WWWWWWWWWW`.slice(
    0,
    TEXT_LIMITS.title,
  );
}

/** A party with the widest code, and nobody in it yet. */
export async function openEmptyParty(server: TestServer): Promise<void> {
  const { body } = await server.post<ScreenPass>("api/screens");
  const change = `UPDATE parties SET code = ?, document = json_set(document, '$.code', ?, '$.theme', ?)
    WHERE id = ?`;
  server.sql(change, WIDEST_CODE, WIDEST_CODE, longestTitle(1), body.partyId);
}

/** They join that party one after another. The first of all is its host. */
export async function letIn(server: TestServer, names: readonly string[]): Promise<Guest[]> {
  const guests: Guest[] = [];
  for (const name of names) {
    const { body } = await server.post<Membership>(`api/parties/${WIDEST_CODE}/members`, {
      name,
      age: "30",
    });
    assert.equal(body.refusal, undefined);
    const guest = new Guest(server, body);
    await guest.openLobby();
    guests.push(guest);
  }
  return guests;
}

/** Returns once it shows the party: its code is fetched after the page has loaded. */
export async function openTv(browsers: Browsers): Promise<Screen> {
  const tv = await browsers.open("small tv", `tv/${WIDEST_CODE}`, { reducedMotion: "reduce" });
  await withoutBoards(tv);
  await tv.page.locator(".presenter").waitFor({ state: "attached" });
  return tv;
}

/** Not `isMobile`, with which a page that is too wide would be zoomed out instead of cut off. */
export async function openPhone(browsers: Browsers, path = `p/${WIDEST_CODE}`): Promise<Screen> {
  const phone = await browsers.open("phone", path, { isMobile: false, reducedMotion: "reduce" });
  return withoutBoards(phone);
}

/** A board has no text to check, and drawing it without a graphics card takes most of the time. */
async function withoutBoards(screen: Screen): Promise<Screen> {
  await screen.page.evaluate(() => {
    Reflect.set(window, "WebGLRenderingContext", undefined);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".board { display: none !important }");
    document.adoptedStyleSheets.push(sheet);
  });
  return screen.skipAnimations();
}

export interface FullTable {
  /** By seat. The phone has the last seat. */
  guests: Guest[];
  host: Guest;
  phone: Screen;
  tv: Screen;
}

/** Every seat of the game is taken, by the widest names. */
export async function fillTable(
  browsers: Browsers,
  gameId: string,
  options: Record<string, string> = {},
): Promise<FullTable> {
  const { server } = browsers;
  await openEmptyParty(server);
  const host = itemAt(await letIn(server, [widestName(1)]), 0);
  await host.lobby.do("pick-game", { gameId });
  if (host.lobby.state.games.find(({ id }) => id === gameId)?.hasTurnTimer)
    await host.lobby.do("set-turn-timer", { seconds: 0 });
  for (const [key, value] of Object.entries(options))
    await host.lobby.do("set-option", { key, value });
  const seats = host.lobby.state.games.find(({ id }) => id === gameId)?.maxPlayers ?? 0;
  const others = await letIn(
    server,
    range(seats - 2).map((at) => widestName(at + 2)),
  );
  const phone = await (await openPhone(browsers)).join(widestName(seats));
  return { guests: [host, ...others], host, phone, tv: await openTv(browsers) };
}

export async function handOver(host: Guest, name: string): Promise<void> {
  await host.lobby.catchUp();
  const memberId = host.lobby.state.members.find((member) => member.name === name)?.id;
  await host.lobby.do("hand-over", { memberId });
}
