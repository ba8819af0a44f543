import assert from "node:assert/strict";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests } from "../support/company.ts";
import { until } from "../support/until.ts";

describe("Snacks on a phone", () => {
  const browsers = useBrowser();

  it("are planned for a date that guests answer from the invitation", async () => {
    const { ada } = await hostWithGuests(browsers, "phone");
    await ada.press("Set a date");
    await ada.press("Save");
    await ada.sees("1 coming");

    const bo = await browsers.open("phone", `p/${ada.code}`);
    await bo.sees(/19:00/);
    const [file] = await Promise.all([
      bo.page.waitForEvent("download"),
      bo.find("link", "Add to calendar").click(),
    ]);
    assert.equal(file.suggestedFilename(), "game-night.ics");
    await bo.fill({ "Who is answering?": "Bo" });
    await bo.press("I'm coming");
    await bo.sees("See you there, Bo!");
    assert.deepEqual(await faultsOn(bo, "invitation"), []);
    await ada.unfold("2 coming");
    await ada.sees("Bo Coming", "list", "Answers");

    await bo.join("Bo");
    await bo.press("Can't come");
    await bo.confirm("no share");
    await ada.sees("Bo Can't come", "list", "Answers");
  });

  it("go from a wish to a closed bill that is paid", async () => {
    const {
      ada,
      guests: [ben, cy],
    } = await hostWithGuests(browsers, "phone", "Ben", "Cy", "Di");
    await ada.fill({ Snack: "Figs" });
    await ada.press("Wish for it");
    await ada.press("I'll bring it: Figs");
    await ada.press("Add price");
    await ada.fill({ Price: "4" });
    await ada.press("Save");
    await ada.sees("You are owed £3.00");

    await ben.lobby.do("add-snack", { description: "Pizza", cost: "36" });
    await ada.sees("You owe £6.00");
    await ada.unfold("Each share");
    await ada.press("The share of Di");
    await ada.find("combobox", "Put it on").selectOption({ label: "Ada" });
    await ada.press("Close");
    await ada.sees(/Di on Ada\s*£10.00/, "list", "Each share");
    await cy.leave();
    await ada.sees(/Cy pays Ben Cy has left\s*£10.00/, "list", "Who pays whom");

    await ada.press("Close the bill");
    await ada.sees("The bill is closed");
    assert.equal(await ada.find("button", "Add snack").count(), 0);
    await ada.tap(ada.find("checkbox", "£16.00 to Ben Paid?"));
    await ada.sees("You are all square");
    await until(() => ben.lobby.state.payments.length === 1);
    assert.deepEqual(await faultsOn(ada, "bill"), []);
  });
});
