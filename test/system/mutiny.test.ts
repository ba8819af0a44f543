import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import type { Screen } from "../support/screens.ts";

describe("Mutiny, in Chromium", () => {
  const browsers = useBrowser();

  it("covers the dice between two people on one phone, and reveals both their shots", async () => {
    const phone = await (await browsers.open("phone")).createParty("Ada");
    await phone.addLocalPlayer("Bo");
    await phone.press(/^Mutiny/);
    await phone.press("Start game");

    const adas = await takeTurn(phone, "Ada", "Bo");
    const bos = await takeTurn(phone, "Bo", "Ada");
    await phone.sees("Your secrets are covered.");
    await assertCovered(phone);

    await phone.sees(`Ada fires a ${adas} at Bo`, "log", "Game log");
    await phone.sees(`Bo fires a ${bos} at Ada`, "log", "Game log");
    await phone.sees("Round 2");
    await phone.find("button", "I am Ada").waitFor();
    await assertCovered(phone);
  });
});

/** @returns the pips that were fired */
async function takeTurn(phone: Screen, name: string, rival: string): Promise<string> {
  await phone.sees(`Only for ${name}.`);
  await assertCovered(phone);
  await phone.press(`I am ${name}`);

  const die = phone.page.getByRole("button", { name: /^Fire the \d\. Land on \d+/ }).last();
  const target = phone.page.getByRole("button", { name: `${rival}, square 0` });
  for (const part of [die, target, phone.find("timer")]) assert.ok(await phone.fits(part));
  const [pips = ""] = /\d/.exec(await die.innerText()) ?? [];
  await phone.tap(die);
  await phone.sees(`Fire the ${pips} at whom?`);
  await phone.tap(target);
  return pips;
}

/** Not even out of sight. */
async function assertCovered({ page }: Screen): Promise<void> {
  assert.equal(await page.getByText(/Fire the \d|is aimed at/).count(), 0);
}
