/** Seven friends and a TV. Ada has a phone, and programs play the others. */
import { setTimeout as pause } from "node:timers/promises";
import type { Browsers } from "../support/browser.ts";
import { createParty, type Guest, type MatchTab } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import type { TestServer } from "../support/server.ts";

const OTHERS = ["Priya", "Sam", "Noor", "Omar", "Tess"];
const TV = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 2 };
/** For whatever pops up or walks in to come to rest. */
const SETTLE_MS = 3000;

export class Night {
  readonly server: TestServer;
  /** By seat. Ada's is the last. */
  readonly friends: [host: Guest, ...Guest[]];
  readonly tv: Screen;
  readonly phone: Screen;

  private constructor(server: TestServer, friends: Night["friends"], tv: Screen, phone: Screen) {
    this.server = server;
    this.friends = friends;
    this.tv = tv;
    this.phone = phone;
  }

  static async gather(browsers: Browsers): Promise<Night> {
    const host = await createParty(browsers.server, "Bo", { theme: "Friday at Bo’s" });
    const { code } = host.membership;
    await host.lobby.do("pick-game", { gameId: "yes-but" });
    const friends: Night["friends"] = [host];
    for (const name of OTHERS) friends.push(await host.invite(name));
    const phone = await (await browsers.open("phone", `p/${code}`, PHONE)).join("Ada");
    // By the phone's address, so that it invites people as on a home network.
    const tv = await browsers.open("tv", new URL(`/tv/${code}`, phone.page.url()).href, TV);
    await tv.sees("Ada");
    await tv.page.keyboard.press("Space");
    return new Night(browsers.server, friends, tv, phone);
  }

  /** With a prompt for each of the seven. Gives the friends' tabs. */
  async startShow(gameId: string, prompts: string[]): Promise<MatchTab[]> {
    const [{ lobby }] = this.friends;
    await lobby.do("pick-game", { gameId });
    for (const text of prompts) await lobby.do("add-prompt", { gameId, text });
    await lobby.do("start");
    const tabs = await Promise.all(this.friends.map((friend) => friend.openMatch()));
    await this.phone.putLessonAway();
    return tabs;
  }

  async endMatch(): Promise<void> {
    const [{ lobby, matchId }] = this.friends;
    await lobby.do("end-match", { matchId });
  }
}

export async function photograph({ page }: Screen): Promise<Buffer> {
  await pause(SETTLE_MS);
  return page.screenshot({ type: "jpeg", quality: 85 });
}
