import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/prepare.js";
import { edit } from "../support/added-games.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser, type Device } from "../support/browser.ts";
import { run } from "../support/checkout.ts";
import { serveCommand, type ServingCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import type { Screen } from "../support/screens.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di"];
const GENERATED = ["dist", "node_modules", "package-lock.json"];

describe("Wrong Meeting, built against the packed package", function () {
  this.timeout(480_000);
  const browsers = useBrowser();
  const folder = join(temporaryFolder(), "wrong-meeting");
  const program = join(folder, "node_modules/.bin/game-night");
  let server: ServingCommand | undefined;
  after(() => server?.stop());

  before("is installed, tested and built outside the checkout", async () => {
    const filter = (path: string) => !GENERATED.includes(basename(path));
    cpSync(join(ROOT, "examples/wrong-meeting"), folder, { recursive: true, filter });
    await run(ROOT, "npm", "pack", "--pack-destination", folder);
    edit(join(folder, "package.json"), "file:../..", `file:game-night-${manifest.version}.tgz`);
    await run(folder, "npm", "install", "--no-audit", "--prefer-offline");
    await Promise.all([run(folder, "npm", "test"), run(folder, "npm", "run", "build")]);
  });

  it("is played for a round by four phones and a TV, and its record is verified", async () => {
    const { url } = (server = await serveCommand({}, ["--games", "dist"], {
      program,
      cwd: folder,
    }));
    const faults: string[] = [];
    async function open(device: Device, path = ""): Promise<Screen> {
      const screen = await browsers.open(device, url + path, { reducedMotion: "reduce" });
      screen.page.on("console", (message) => {
        // A page asks for a record without a token first, and one that holds answers is private.
        const isExpected = /403.*\/api\/matches\/\w+$/.test(
          message.text() + message.location().url,
        );
        if (message.type() === "error" && !isExpected) faults.push(message.text());
      });
      return screen;
    }

    const ada = await (await open("phone")).createParty("Ada");
    const phones = [ada];
    for (const name of NAMES.slice(1)) {
      phones.push(await (await open("phone", `p/${ada.code}`)).join(name));
    }
    const tv = await open("small tv", `tv/${ada.code}`);
    await ada.pickGame("Wrong Meeting");
    await ada.unfold("Options");
    await ada.fill({ Rounds: "1" });
    await ada.page.keyboard.press("Enter");
    await ada.press("Start game");

    const occasions = await Promise.all(
      phones.map(({ page }) => page.locator(".wrong-meeting h2 bdi:not(:empty)").innerText()),
    );
    const stray = occasions.findIndex((it) => occasions.indexOf(it) === occasions.lastIndexOf(it));
    const [wrong, right] = [occasions[stray]!, occasions[(stray + 1) % NAMES.length]!];
    assert.equal(occasions.filter((it) => it === right).length, 3);

    for (const question of [1, 2]) {
      await Promise.all(
        phones.map(async ({ page }, seat) => {
          await page.locator(".answer-form textarea").fill(`<b>answer ${question} of ${seat}`);
          await page.keyboard.press("Enter");
          await page.locator(".answer-form").waitFor({ state: "detached" });
        }),
      );
    }
    await tv.sees("Who is in the wrong meeting?", "heading");
    await tv.sees(/<b>answer 1 of 2\s*<b>answer 2 of 2/, "listitem");
    const onTv = await tv.page.content();
    assert.ok(!onTv.includes(right) && !onTv.includes(wrong));
    faults.push(...(await faultsOn(tv, "TV")), ...(await faultsOn(ada, "phone")));

    for (const [seat, phone] of phones.entries()) {
      await phone.press(`${NAMES[stray]} 0`);
      await phone.press(seat === stray ? "It’s me, isn’t it?" : `Accuse ${NAMES[stray]}`);
    }
    await tv.sees(`${wrong}!`, "heading");
    await tv.sees("Worked it out! +5", "listitem");
    await tv.sees(`The winner is ${NAMES[stray]}!`);

    await ada.tap(ada.page.getByText("Fairness check passed"));
    const [record] = await Promise.all([
      ada.page.waitForEvent("download"),
      ada.press("Download the record"),
    ]);
    await record.saveAs(join(folder, "record.json"));
    assert.match(await run(folder, program, "verify", "--games", "dist", "record.json"), /passed/);
    assert.deepEqual(faults, []);
  });
});
