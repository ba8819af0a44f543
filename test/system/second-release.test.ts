/** What the second release has left in a browser, and in people's own files. */
import assert from "node:assert/strict";
import { lookIn } from "../../shared/faces.ts";
import { faces } from "../../shared/text/en/faces.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { useBrowser } from "../support/browser.ts";
import { ClubMember, playTableTop } from "../support/clubs.ts";
import { serveCommand } from "../support/command.ts";
import { hostWithGuests } from "../support/company.ts";
import { fixture, openStored, readFixture } from "../support/fixtures.ts";
import { createParty, Guest } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

type Place =
  | "invitation"
  | "finishedRace"
  | "runningRace"
  | "draft"
  | "mower"
  | "club"
  | "otherClub";

const { paths, localStorage: stored } = readFixture("second-release/browser.json") as {
  paths: Record<Place, string>;
  localStorage: Record<string, string>;
};
const parties = readFixture("second-release/parties.json") as Record<string, { host: Membership }>;
const DAY_MS = 86_400_000;

const isPressed = ({ page }: Screen, name: string, pressed = true) =>
  page.getByRole("button", { name, pressed, includeHidden: true }).waitFor({ state: "attached" });

describe("Di's browser, as the second release left it", () => {
  const browsers = useBrowser();
  const { server } = browsers;
  beforeEach(() => openStored(server, "second-release"));

  /** In English, and without whichever other entries are named. */
  function openAt(path: string, ...leftOut: string[]): Promise<Screen> {
    const localStorage = { ...stored };
    for (const name of ["language", ...leftOut]) delete localStorage[`game-night:${name}`];
    return browsers.reopen({ path, localStorage }, path === "tv" ? "small" : "phone");
  }

  it("speaks Swedish", async () => {
    const di = await browsers.reopen({ path: "", localStorage: stored });
    await di.page.locator("html[lang=sv]").waitFor();
  });

  it("brings Di's name and face to a new party, and can change an answer to an invitation", async () => {
    const { lobby, membership } = await createParty(server);
    const di = await openAt(`p/${membership.code}`);
    await di.fill({ "Your age": "30" });
    await di.enter("Join");
    await lobby.catchUp();
    const { name, face } = lobby.state.members[1]!;
    assert.deepEqual([name, faces.choices.top[lookIn(face).top]], ["Di", "Duck"]);

    const planning = await new Guest(server, parties.invitation!.host).openLobby();
    await planning.do("set-date", { startsAt: Date.now() + DAY_MS });
    await di.page.goto(paths.invitation);
    await di.sees("See you there, Di!");
    await di.press("Can't come");
    await until(() => planning.state.replies[0]?.isComing === false);
  });

  it("knows what it has witnessed, rolled and begun to write, and what it has switched off", async () => {
    const di = await openAt(paths.finishedRace);
    await di.page.getByText("Fairness check passed").click();
    await di.sees("This browser's own randomness went into the seed.");
    for (const name of ["Mute sound", "Hide reactions"]) await isPressed(di, name);

    await di.page.goto(paths.runningRace);
    await di.enter("Continue as Di");
    await di.sees(/Di rolls/, "log", "Game log");
    assert.equal(await di.page.locator(".missed-moves").count(), 0);

    // The match is paused, so the draft is not on screen, but the page hands it in again.
    let sent = "";
    di.page.on("websocket", (it) =>
      it.on("framesent", ({ payload }) => (sent += payload.toString())),
    );
    await di.page.goto(paths.draft);
    await di.enter("Continue as Di");
    await until(() => sent.includes("it hums all night"));
  });

  it("steers as Di chose, and with no ghost", async () => {
    const di = await openAt(paths.mower);
    await di.enter("Continue as Di");
    await di.find("button", "Turn left").waitFor();
    await di.find("img", "Steering assist").first().waitFor({ state: "attached" });
    await di.sees("No ghost");
  });

  it("is in one club, whose next crowning it shows, and waits at the door of another", async () => {
    const seats = JSON.parse(stored["game-night:seats"]!) as Membership[];
    const host = new Guest(
      server,
      seats.find(({ code }) => paths.mower === `p/${code}`)!,
    );
    await (await host.openLobby()).do("end-match", { matchId: host.matchId });
    const organiser = await ClubMember.of(server, host);
    await playTableTop(host, host, await host.invite("Flo"));
    await organiser.do("close-season", { season: 1 });
    const di = await openAt(paths.club);
    await di.sees("Champions of season 1", "dialog");

    await di.page.goto(paths.otherClub);
    await di.sees("You have asked");
  });

  it("comes back as the TV, with no music, and with what the presenter has said", async () => {
    const tv = await openAt("tv", "muted");
    await tv.find("complementary", "Malva the moth").waitFor();
    await tv.page.keyboard.press("Space");
    await isPressed(tv, "Music", false);

    await new Guest(server, parties.evening!.host).invite("Priya");
    await tv.page.locator(".quip", { hasText: "Priya" }).waitFor();
    const key = "game-night:presenter-said";
    const said = await tv.page.evaluate((it) => localStorage.getItem(it), key);
    const [before, after] = [stored[key], said].map((it) => Object.keys(JSON.parse(it!) as object));
    assert.deepEqual(after!.slice(0, before!.length), before);
    assert.ok(after!.length > before!.length);
  });
});

describe("A file from the second release", () => {
  const browsers = useBrowser();

  it("loads as a pack of prompts", async () => {
    const { ada } = await hostWithGuests(browsers, "small");
    await ada.pickGame("Yes, But");
    const choosing = ada.page.waitForEvent("filechooser");
    await ada.press("Load a pack");
    await (await choosing).setFiles(fixture("second-release/pack.csv"));
    await ada.sees("Added 2 prompts.", "status");
    assert.deepEqual(browsers.server.sql("SELECT text FROM prompts ORDER BY text"), [
      { text: '=1+1 "gäss"; 🎲, but ___' },
      { text: "Free pizza for life, but ___" },
    ]);
  });

  it("plays as an added game, which is not built again", async () => {
    const server = await serveCommand({ GAMES: fixture("second-release/last-biscuit") });
    try {
      const ada = await (await browsers.open("small", server.url)).createParty("Ada");
      await ada.addLocalPlayer("Bo");
      await ada.pickGame("Last Biscuit");
      await ada.press("Start game");
      const plate = ada.page.getByRole("img", { name: "15 left" });
      assert.equal(await plate.evaluate((it) => getComputedStyle(it).display), "flex");
      await ada.skipAnimations();
      await ada.playOn("Take 1");
      await ada.sees("Fairness check passed", "region", "Result");
    } finally {
      await server.stop();
    }
  });
});
