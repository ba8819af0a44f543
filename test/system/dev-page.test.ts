import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { SETTINGS } from "../../server/settings.ts";
import { copyOf, DASH, edit, STARTER } from "../support/added-games.ts";
import { CLIENT_FOLDER, useBrowser } from "../support/browser.ts";
import { startCommand, type ServingCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { until } from "../support/until.ts";

/** The file, what is replaced and by what, and what is then said of the first line of that. */
type Slip = [file: string, before: string, after: string, said: RegExp];

const BUILD_SLIPS: Slip[] = [
  ["rules.ts", "plate.left -= count;", "plate.left -= ;", /Unexpected token/],
  ["screen.tsx", "const words =", 'import "./gone.ts"; const words =', /resolve.*gone\.ts/],
  ["rules.ts", "export default", 'import "no-such-library"; export default', /no-such-library/],
  [
    "rules.ts",
    "export default",
    'import { zz } from "game-night/rules"; zz(); export default',
    /"zz" is not exported/,
  ],
  ["plate.css", "display: flex;", "display: flex; }} {", /\w/],
  ["rules.ts", "minPlayers: 2", "minPlayers: 9", /minPlayers is above its maxPlayers/],
  ["en.ts", "export default", "JSON.parse(''); export default", /JSON/],
  ["rules.ts", "return { left: biscuits,", "itemAt([], 3); return { left: biscuits,", /\w/],
  ["game.json", '"rules.ts"', '"lost.ts"', /names lost\.ts, which is not there/],
  ["game.json", '"rules":', '"rules"', /game\.json is not JSON/],
];

const PLAY_SLIPS: Slip[] = [
  ["rules.ts", "{ count }: Take) {", "{ count }: Take) { return;", /^apply gave undefined/],
  ["rules.ts", "plate.left -= count;", "throw new Error('In apply');", /In apply/],
  [
    "rules.ts",
    "botAction: (",
    "view: (it) => { if (it.left < 30) throw new Error('In view'); return it; }, botAction: (",
    /In view/,
  ],
  [
    "screen.tsx",
    "aria-label={words.left(view.left)}",
    "aria-label={view.no.such}",
    /reading 'such'/,
  ],
];

const BOT_SLIPS: Slip[] = [
  ["rules.ts", "left % 4 ||", "left.no.bot ||", /reading 'bot'/],
  ["rules.ts", "left % 4 ||", "9 ||", /refused: illegal-action/],
];

describe("game-night dev", () => {
  const browsers = useBrowser();
  let dev: ServingCommand;
  let page: Page;
  let folder: string;
  afterEach(() => dev.stop());

  async function open(): Promise<void> {
    dev = await startCommand(["dev", folder]);
    ({ page } = await browsers.open("desktop", dev.url, { reducedMotion: "reduce" }));
  }
  const device = (name: string): FrameLocator => page.frameLocator(`iframe[title^="${name}"]`);
  const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
  const panel = (name: string): Locator => page.getByRole("region", { name, exact: true });
  const sees = (where: Locator, text: string | RegExp) => where.filter({ hasText: text }).waitFor();
  const seed = async () => /seed (\w+)/.exec(await panel("Log").innerText())?.[1];
  const alert = (): Locator => page.getByRole("alert", { name: "Mistakes" });

  /** Ada begins, and the plate lasts. */
  function copyStarter(): void {
    folder = copyOf(STARTER);
    edit(join(folder, "rules.ts"), "turn: random.below(seats)", "turn: 0");
    edit(join(folder, "rules.ts"), "biscuits: 15", "biscuits: 30");
  }

  const take = (name: string, count: number) =>
    device(name)
      .getByRole("button", { name: `Take ${count}`, disabled: false })
      .click();

  async function slip(
    [file, before, after, said]: Slip,
    provoke?: () => Promise<void>,
  ): Promise<() => Promise<void>> {
    const path = join(folder, file);
    const [sound, printed] = [readFileSync(path, "utf8"), dev.printed.stdout.length];
    const line = sound.slice(0, sound.indexOf(before)).split("\n").length;
    edit(path, before, after);
    await provoke?.();
    await sees(alert().getByRole("heading").first(), new RegExp(`^${file}:${line}$`));
    await sees(alert().locator("mark").first(), after);
    assert.match(await alert().getByRole("paragraph").first().innerText(), said);
    const told = new RegExp(`^${file}:${line}: .+\n(.+\n)*> +${line} \\| (.+)`, "m");
    await until(() => told.exec(dev.printed.stdout.slice(printed))?.[2]?.includes(after));
    return async () => {
      writeFileSync(path, sound);
      await alert().waitFor({ state: "detached" });
    };
  }

  it("opens on a match, and keeps it through edits as far as its log holds", async () => {
    copyStarter();
    await open();
    await take("Ada", 1);
    await take("Bo", 3);
    await sees(panel("Log").getByRole("listitem").nth(3), /Sprocket \{ count: \d \}/);
    await sees(panel("State"), /eaten: \[ 1, 3, \d, \d \]/);
    const [first, state] = [await seed(), await panel("State").innerText()];
    const plate = device("TV").getByRole("img", { name: `${/left: (\d+)/.exec(state)?.[1]} left` });
    await plate.waitFor();
    const overflow = () => document.documentElement.scrollHeight - innerHeight;
    assert.equal(await page.evaluate(overflow), 0);

    edit(join(folder, "en.ts"), "Eaten", "Scoffed");
    await device("TV").getByText("Scoffed").waitFor();
    edit(join(folder, "plate.css"), "display: flex;", "display: flex; order: 7;");
    edit(join(folder, "screen.tsx"), 'role="img"', 'role="img" title="Plate"');
    const order = () =>
      device("TV")
        .getByTitle("Plate")
        .evaluate((it) => getComputedStyle(it).order);
    await until(async () => (await order().catch(() => "reloading")) === "7");
    await sees(panel("Log"), "The log held: 4 of 4 entries.");
    assert.equal(await panel("State").innerText(), state);

    edit(join(folder, "rules.ts"), "count > plate.left", "count > 2 && seat === 1");
    await sees(
      panel("Log"),
      "held for 1 of 4 entries. Entry 2 (Bo: { count: 3 }) is now refused as too-greedy.",
    );
    await take("Bo", 2);
    await sees(panel("State"), "eaten: [ 1, 2,");
    await device("Ada").getByText("Bo takes 2.").first().waitFor();
    assert.equal(await device("Ada").getByText("Played for you").count(), 0);
    await button("Pause").click();
    await button("Resume").waitFor();
    await button("Resume").click();
    await sees(panel("Log").getByRole("listitem").nth(3), "Sprocket");
    await button("Go back to before entry 2").click();
    await sees(panel("State"), "eaten: [ 1, 0, 0, 0 ]");
    assert.equal(await seed(), first);

    await button("One bot fewer").click();
    await sees(panel("State"), "eaten: [ 0, 0, 0 ]");
    await button("One phone more").click();
    await device("Cy").getByRole("button", { name: "Take 1" }).waitFor();
    await page.locator("summary", { hasText: "Options" }).click();
    await page.getByLabel("biscuits").fill("5");
    await page.getByLabel("biscuits").press("Enter");
    await sees(panel("State"), "left: 5");
    assert.notEqual(await seed(), first);
    await take("Ada", 3);
    await take("Bo", 2);
    await device("Ada").getByRole("button", { name: "Play again" }).waitFor();
    edit(join(folder, "en.ts"), "Scoffed", "Gone");
    await sees(panel("Log"), /finished.*The log held: 2 of 2/);
    await device("Ada").getByRole("button", { name: "Play again" }).waitFor();
    await device("Ada").getByRole("button", { name: "Play again" }).click();
    await sees(panel("State"), "left: 5");
  });

  it("shows each mistake at its line, and gets the whole match back once that is mended", async () => {
    copyStarter();
    edit(join(folder, "game.json"), "{", "{{");
    await open();
    await sees(alert(), "game.json:1");
    edit(join(folder, "game.json"), "{{", "{");
    await take("Ada", 1);
    await sees(panel("State"), "left: 29");

    for (const it of [...BUILD_SLIPS, ...PLAY_SLIPS]) {
      const mend = await slip(it);
      await mend();
      await sees(panel("State"), "left: 29");
    }

    await take("Bo", 1);
    await sees(panel("Log").getByRole("listitem").nth(3), "Sprocket");
    for (const it of BOT_SLIPS) {
      const builds = dev.printed.stdout.split("Built").length;
      const mend = await slip(it, async () => {
        await until(() => dev.printed.stdout.split("Built").length > builds);
        await button("Go back to before entry 3").click();
      });
      await mend();
      await sees(panel("Log").getByRole("listitem").nth(3), "Sprocket");
    }
    for (const fault of browsers.takeFaults()) assert.match(fault, /reading 'such'/);
  });

  it("does the same for a live game in a mode, and follows game.json", async () => {
    folder = copyOf(DASH);
    await open();
    await page.getByLabel("Mode").selectOption("far");
    await sees(panel("Log").getByRole("listitem").nth(1), "To tick");
    await button("Pause").click();
    await button("Resume").waitFor();
    const first = await seed();

    const mend = await slip([
      "track.ts",
      "track.tick++;",
      "if (track.tick++ === 70) throw new Error('In step');",
      /In step/,
    ]);
    await sees(panel("Log"), /held for 70 of \d+ ticks\. Tick 71 made the rules throw/);
    await sees(panel("State"), "tick: 70");
    await mend();
    await sees(panel("Log"), /The log held: (\d{3,}) of \1 ticks/);

    writeFileSync(
      join(folder, "far/words.ts"),
      'export default { title: "Further", blurb: "On.", howToPlay: [] };',
    );
    edit(join(folder, "far/game.json"), '"en.ts"', '"words.ts"');
    await page.getByRole("heading", { name: "Further" }).waitFor();
    await button("Resume").click();
    const lines = await panel("Log").getByRole("listitem").count();
    await panel("Log")
      .getByRole("listitem")
      .nth(lines + 1)
      .waitFor();
    assert.equal(await seed(), first);
  });

  it("steps aside for a server on its port, keeps to loopback, and leaves nothing behind", async () => {
    folder = copyOf(STARTER);
    const [scratch, home, files] = [temporaryFolder(), temporaryFolder(), readdirSync(folder)];
    // If this fails, something else has the port, which does as well.
    const other = createServer().listen(SETTINGS.port.fallback, "127.0.0.1");
    await once(other, "listening").catch(() => undefined);
    const variables = { PORT: "", HOST: "", TMPDIR: scratch, HOME: home, DATA_DIR: home };
    dev = await startCommand(["dev", folder], variables).finally(() => other.close());
    assert.match(dev.printed.stdout, /^Port 2567 is in use/);
    assert.doesNotMatch(dev.printed.stdout, /On this network/);
    assert.equal(readdirSync(scratch).length, 1);
    const wrong = await fetch(`${dev.url}dev/deal`, { method: "POST", body: "{}" });
    assert.equal(wrong.status, 400);

    assert.deepEqual((await dev.stop("SIGINT")).exitCode, 0);
    assert.deepEqual(
      [scratch, home, folder].map((it) => readdirSync(it)),
      [[], [], files],
    );
  });

  it("has none of its page on an ordinary server", async () => {
    dev = await startCommand(["serve"]);
    for (const path of ["dev/page.js", "dev/frame.js", "dev/reports"]) {
      assert.equal((await fetch(dev.url + path)).status, 404);
    }
    const served = readdirSync(CLIENT_FOLDER, { recursive: true, encoding: "utf8" });
    for (const file of served.filter((it) => /\.(js|html)$/.test(it))) {
      assert.doesNotMatch(
        readFileSync(join(CLIENT_FOLDER, file), "utf8"),
        /\/dev\/(reports|frame)/,
      );
    }
  });
});
