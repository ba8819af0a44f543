import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { range } from "../../shared/lists.ts";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests } from "../support/company.ts";
import { Fitting } from "../support/fitting.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

const PANEL = "Our own prompts for Yes, But";
const MARKUP = "=<b>Bold</b> llamas, but ___";

async function add(screen: Screen, prompt: string): Promise<void> {
  await screen.fill({ "Add a prompt": prompt });
  await screen.find("textbox", "Add a prompt").press("Enter");
}

async function load(host: Screen, content: string, encoding?: BufferEncoding): Promise<void> {
  const choosing = host.page.waitForEvent("filechooser");
  await host.press("Load a pack");
  const buffer = Buffer.from(content, encoding);
  await (await choosing).setFiles({ name: "pack.csv", mimeType: "text/csv", buffer });
}

function scriptsOf({ page }: Screen): Promise<string> {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(),
  );
}

describe("A party's own prompts, on phones", () => {
  const browsers = useBrowser();

  it("are added unseen, stay text, and are saved by the host", async () => {
    const { ada } = await hostWithGuests(browsers, "phone");
    const bo = await (await browsers.open("phone", `p/${ada.code}`)).join("Bo");
    assert.doesNotMatch(await scriptsOf(bo), /\/(panel|packs)-/);
    await ada.pickGame("Yes, But");
    await bo.sees(/Such as: .+, but ___/, "region", PANEL);
    assert.match(await scriptsOf(bo), /\/panel-/);
    assert.equal(await bo.find("button", "Load a pack").count(), 0);

    await add(bo, "x".repeat(101));
    await bo.sees("100", "alert");
    assert.equal(await bo.find("textbox", "Add a prompt").inputValue(), "x".repeat(101));
    await add(bo, MARKUP);
    await ada.sees("The party has 1 prompt.");
    assert.doesNotMatch(await ada.page.content(), /llamas/);
    await bo.page.reload();
    await bo.unfold("Your prompts (1)");
    await bo.sees(MARKUP, "list", "Your prompts (1)");

    assert.doesNotMatch(await scriptsOf(ada), /\/packs-/);
    const downloading = ada.page.waitForEvent("download");
    await ada.press("Save the pack");
    const saved = await readFile(await (await downloading).path(), "utf8");
    assert.equal(saved, `\uFEFF"Prompt"\r\n"'${MARKUP}"\r\n`);
    assert.match(await scriptsOf(ada), /\/packs-/);

    await bo.tap(bo.find("list", "Your prompts (1)").getByRole("button"));
    await ada.sees("None yet.", "region", PANEL);
    await load(ada, saved);
    await ada.sees(MARKUP, "status");
  });

  it("come from a pack, or the host is told why not", async () => {
    const { ada, guests } = await hostWithGuests(browsers, "phone", "Bo");
    await ada.pickGame("Yes, But");
    await load(ada, "En gås", "latin1");
    await ada.sees("not UTF-8", "alert");
    await load(ada, `A cat\n\n${"x".repeat(101)}`);
    await ada.sees(/Line 3: .*100.* Nothing was added/, "alert");
    const many = range(1000).map(
      (at) => `Goose number ${at} carries all of your shopping, but ___`,
    );
    await load(ada, [...many, "One more"].join("\n"));
    await ada.sees("at most 1,000", "alert");
    await load(ada, many.join("\n"));
    await ada.sees("Added 1,000 prompts.", "status");
    await add(ada, "One more");
    await ada.sees("room for 1,000", "alert");
    await ada.press("Remove loaded prompts");
    await ada.confirm("1,000 prompts will go");

    await add(ada, "Free pizza, but ___");
    await ada.tap(ada.page.locator("summary", { hasText: "Your prompts (1)" }));
    const table = "\uFEFFJul\t\r\nBy\tPrompt\r\nAda\tEn gås\r\n\t\r\nBo\tfree pizza but\r\n";
    await load(ada, table, "utf16le");
    await ada.sees(/Added 1 prompt\. 1 was here already\..*Jul.*En gås/, "status");
    await ada.unfold("Options");
    await ada.tap(ada.find("switch", "Filter rude words"));
    await until(() => guests[0].lobby.state.filtersWords);

    const fitting = new Fitting();
    await fitting.onPhone(ada, "own prompts");
    fitting.assertAllFit();
    const axe = new AxeBuilder({ page: ada.page }).setLegacyMode().include(".prompts");
    assert.deepEqual((await axe.analyze()).violations, []);
  });
});
