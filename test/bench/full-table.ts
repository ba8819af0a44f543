/** A match of any game with every seat taken, played on a phone and shown on a TV. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { builtClient } from "../../server/http/pages.ts";
import { range } from "../../shared/lists.ts";
import { CLIENT_FOLDER } from "../support/browser.ts";
import { gameById } from "../support/catalog.ts";
import { byKeys } from "../support/flying.ts";
import { temporaryFolder } from "../support/folders.ts";
import { createParty, type Guest, type MatchTab } from "../support/guests.ts";
import { Screen } from "../support/screens.ts";
import { TestServer } from "../support/server.ts";
import { answer } from "../support/shows.ts";
import { PHONE, TV } from "./chromium.ts";

const MOVE_EVERY_MS = 250;
/** A crowd's answers come one by one, and far enough apart to have a frame each. */
const ANSWER_EVERY_MS = 35;
/** A show is mostly waiting, so its clocks run this many times faster. */
const SHOW_TEMPO = 5;

/** Where a game is at its busiest with other than its own options, and one person at the phone. */
const BUSIEST: Record<string, { options: Record<string, string>; partner: string }> = {
  // Both seekers are predicted, and no bot ends the level.
  quidditch: { options: { firstLevel: "7" }, partner: "Bo" },
};

/** Bots only doodle, and all at the same moment. So programs take the seats of these. */
export function isShow(id: string): boolean {
  const game = gameById(id);
  return game.kind === "turn" && game.works !== undefined;
}

export interface LivingRoom {
  server: TestServer;
  phone: Screen;
  tv: Screen;
}

/** It serves for one game after another, all of which are shows or none. */
export async function openLivingRoom(browser: Browser, isForShows: boolean): Promise<LivingRoom> {
  const server = new TestServer();
  const tempo = isForShows ? SHOW_TEMPO : 1;
  await server.start({ dataDir: temporaryFolder(), client: builtClient(CLIENT_FOLDER), tempo });
  const [phone, tv] = await Promise.all([open(browser, PHONE), open(browser, TV)]);
  return { server, phone, tv };
}

export async function closeLivingRoom({ server, phone, tv }: LivingRoom): Promise<void> {
  await Promise.all([phone.page.close(), tv.page.close()]);
  await server.stop();
}

/** @returns a function that plays on for so many ms */
export async function fillTable({ server, phone, tv }: LivingRoom, id: string) {
  const founder = await createParty(server, "Zed", { watch: true });
  const { lobby, membership } = founder;
  const [gameId, mode] = id.split("/");
  const { options = {}, partner } = BUSIEST[id] ?? {};
  await lobby.do("pick-game", { gameId, mode });
  for (const [key, value] of Object.entries(options)) await lobby.do("set-option", { key, value });

  await Promise.all([
    phone.page.goto(`${server.url}p/${membership.code}`),
    tv.page.goto(`${server.url}tv/${membership.code}`),
  ]);
  await phone.join("Ada");
  if (partner) await phone.addLocalPlayer(partner);
  await tv.page.keyboard.press("Space");
  const crowd: Guest[] = [];
  for (const number of range(gameById(id).box.maxPlayers - (partner ? 2 : 1))) {
    if (isShow(id)) crowd.push(await founder.invite(`Player ${number}`));
    else await lobby.do("add-bot");
  }

  await lobby.do("start");
  // The host's page has the most on it.
  const memberId = lobby.state.members.find(({ name }) => name === "Ada")?.id;
  await lobby.do("hand-over", { memberId });
  const tabs = await Promise.all(crowd.map((guest) => guest.openMatch()));
  await phone.putLessonAway();
  const board = isShow(id) ? ".board" : ".board > *";
  await tv.page.locator(board).first().waitFor({ state: "attached" });

  const move = gameById(id).kind === "live" ? circling(phone, !!partner) : () => press(phone.page);
  return async (ms: number): Promise<void> => {
    const end = performance.now() + ms;
    const repeat = async (step: () => Promise<unknown>, everyMs: number) => {
      while (performance.now() < end) await Promise.all([step(), sleep(everyMs)]);
    };
    const answerOne = () => answerNext(crowd, tabs);
    await Promise.all([repeat(move, MOVE_EVERY_MS), repeat(answerOne, ANSWER_EVERY_MS)]);
    assert.equal(lobby.state.sitting?.status, "playing", `${id} ended too soon`);
  };
}

async function open(browser: Browser, device: BrowserContextOptions): Promise<Screen> {
  const page = await browser.newPage(device);
  // Each game has a new party, and the page is to know nothing of the last.
  await page.addInitScript("localStorage.clear(); sessionStorage.clear()");
  // Beside a TV a phone would be silent, and sound takes script too.
  await page.addInitScript(`localStorage.setItem("game-night:muted", "false")`);
  return new Screen(page);
}

async function answerNext(crowd: Guest[], tabs: MatchTab[]): Promise<unknown> {
  for (const [at, tab] of tabs.entries()) {
    const seat = tab.state.seats.findIndex(({ memberId }) => memberId === crowd[at]?.id);
    if (tab.state.seats[seat]?.isDue) return answer(tab, seat);
  }
  return undefined;
}

/** Does something towards an answer. Not by Playwright's clicks, which ask the page for frames. */
async function press(page: Page): Promise<void> {
  const paper = await page.evaluate(() => {
    const controls = document.querySelector(".yours .controls");
    const field = controls?.querySelector("textarea");
    if (field?.value === "") {
      field.value = `something like ${Math.round(performance.now())}`;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      return undefined;
    }
    const all = [...(controls?.querySelectorAll("button") ?? [])];
    const usable = all.filter((button) => !button.disabled && button.ariaDisabled !== "true");
    // Mutiny's bright button is the die that is chosen already.
    const main = usable.findLast((button) => button.matches(".main:not(.mutiny-controls *)"));
    const blank = !main && controls?.querySelector(".sketch-paper");
    if (blank) return blank.getBoundingClientRect().toJSON() as DOMRect;
    (main ?? usable[Math.floor(Math.random() * usable.length)])?.click();
    return undefined;
  });
  if (!paper) return;
  await page.mouse.move(paper.x + paper.width * 0.2, paper.y + paper.height * 0.2);
  await page.mouse.down();
  await page.mouse.move(paper.x + paper.width * 0.8, paper.y + paper.height * 0.6, { steps: 20 });
  await page.mouse.up();
}

function circling(phone: Screen, isShared: boolean): () => Promise<void> {
  const steers = [byKeys(phone, "wasd"), ...(isShared ? [byKeys(phone, "arrows")] : [])];
  return async () => {
    const angle = performance.now() / 500;
    for (const steer of steers) await steer({ x: Math.cos(angle), y: Math.sin(angle) });
  };
}
