import assert from "node:assert/strict";
import { lines } from "../../client/ui/presenter/lines/en.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests, joinWithoutPage } from "../support/company.ts";
import { createParty } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

interface Overheard {
  spoken: string[];
  notes: number;
}

/** Chromium has neither a voice nor a loudspeaker here, so what it is asked to play is noted. */
function overhear(): void {
  const overheard: Overheard = { spoken: [], notes: 0 };
  Object.assign(window, { overheard });
  speechSynthesis.speak = ({ text }) => void overheard.spoken.push(text);
  AudioContext.prototype.createOscillator = function (this: AudioContext) {
    overheard.notes++;
    return new OscillatorNode(this);
  };
}

const overheardOn = ({ page }: Screen) =>
  page.evaluate(() => Reflect.get(window, "overheard") as Overheard);

async function greetingOn({ page }: Screen, name: string): Promise<string> {
  const caption = await page.locator(".quip", { hasText: name }).innerText();
  assert.ok(
    lines.arrives.some((line) => line.replaceAll("{who}", name) === caption),
    caption,
  );
  return caption;
}

describe("The presenter, in Chromium", () => {
  const browsers = useBrowser({ tempo: 20 });

  it("greets on the TV, aloud if the host wants, and the music's mute is remembered", async () => {
    const host = await createParty(browsers.server, "Ada");
    const { code } = host.lobby.state;
    const tv = await browsers.open("small tv");
    await tv.page.addInitScript(overhear);
    await tv.page.goto(`tv/${code}`);
    await tv.find("complementary", "Malva the moth").waitFor();
    assert.equal((await overheardOn(tv)).notes, 0);
    await tv.page.keyboard.press("Space");
    await until(async () => (await overheardOn(tv)).notes > 0);

    await joinWithoutPage(browsers, code, "Bartholomew");
    await greetingOn(tv, "Bartholomew");
    const size = await tv.page
      .locator(".quip")
      .evaluate((it) => parseFloat(getComputedStyle(it).fontSize) / innerHeight);
    assert.ok(size >= 1 / 30);
    assert.deepEqual(await faultsOn(tv, "the presenter"), []);
    assert.deepEqual((await overheardOn(tv)).spoken, []);
    await tv.page.keyboard.press("m");
    const mute = tv.page.getByRole("button", { name: "Music", pressed: false });
    await mute.waitFor();

    await host.lobby.do("read-aloud", { on: true });
    await tv.page.reload();
    await tv.find("complementary", "Malva the moth").waitFor();
    await tv.page.keyboard.press("Space");
    await mute.waitFor();
    await joinWithoutPage(browsers, code, "Priya");
    const greeting = await greetingOn(tv, "Priya");
    await until(async () => (await overheardOn(tv)).spoken.length > 0);
    assert.deepEqual(await overheardOn(tv), { spoken: [greeting], notes: 0 });
    const stored = await tv.page.evaluate(() => localStorage.getItem("game-night:presenter-said"));
    assert.equal(Object.keys(JSON.parse(stored!) as object).length, 2);
  });

  it("has the last word on a phone, in a party with no TV", async () => {
    const { ada } = await hostWithGuests(browsers, "phone");
    await ada.press("Add bot");
    await ada.page.evaluate(() => Reflect.set(window, "WebGLRenderingContext", undefined));
    await ada.skipAnimations();
    await ada.press("Start game");
    await ada.playOn("Roll dice");
    const caption = await ada.find("region", "Result").locator(".quip").innerText();
    const asWritten = caption.replace(/Ada|Bleep/g, "{who}").replace(/\d/, "{figure}");
    assert.ok([...lines.last, ...lines.noWinner, ...lines.sharedWin].includes(asWritten), caption);
  });
});
