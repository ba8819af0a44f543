import assert from "node:assert/strict";
import mower from "../../games/mower/rules/index.ts";
import type { MowerView } from "../../games/mower/rules/schema.ts";
import { lines } from "../../client/ui/presenter/lines/en.ts";
import { LiveMatch } from "../../shared/match/live-match.ts";
import { randomFrom } from "../rules/seeded.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { ClubMember } from "../support/clubs.ts";
import { createParty } from "../support/guests.ts";
import { useLiveClock } from "../support/live-clock.ts";
import { openLive } from "../support/live.ts";
import { until } from "../support/until.ts";

describe("A ghost, in Chromium", () => {
  const browsers = useBrowser();
  const takeTheClock = useLiveClock();
  const step = Reflect.get(LiveMatch.prototype, "step");
  afterEach(() => void (LiveMatch.prototype.step = step));

  /** A person is driven on the server, so that their time does not hang on how busy the browser is. */
  function driveLike(bots: string, seat: number): void {
    const pilot = mower.makeBot!(
      mower.resolveOptions({ rounds: 2, bots }),
      seat,
      randomFrom("ghost"),
    );
    LiveMatch.prototype.step = function (this: LiveMatch, inputs) {
      return step.call(this, inputs.with(seat, [pilot(this.view as MowerView)]));
    };
  }

  it("of the club's best lap is raced and beaten, and the presenter knows", async () => {
    const { server } = browsers;
    const bo = await createParty(server, "Bartholomew Maximus");
    await bo.lobby.do("start-club", { name: "Friday Club" });
    await bo.lobby.do("pick-game", { gameId: "mower" });
    await bo.lobby.do("set-option", { key: "rounds", value: "2" });
    await bo.lobby.do("add-bot");
    driveLike("easy", 0);
    await bo.lobby.do("start");
    const bos = await openLive<MowerView>(server, bo.matchId, bo);
    const runBos = takeTheClock(bos);
    bos.sit();
    await runBos(() => false, 1000);
    await (await ClubMember.of(server, bo)).read("/bests");

    const ada = await (await browsers.open("phone", `p/${bo.membership.code}`)).join("Ada");
    await bo.lobby.do("swap-out", { memberId: bo.id });
    driveLike("hard", 1);
    await bo.lobby.do("start");
    const eyes = await openLive<MowerView>(server, bo.matchId);
    const runTo = takeTheClock(eyes);
    const theirs = /\d\d\.\d\d\ss · Bartholomew/;
    await ada.press(theirs);
    assert.deepEqual(await faultsOn(ada, "the choice of ghost"), []);
    await ada.press("My best None here yet");
    await ada.press(/Set a time to beat/);
    await ada.press(/The club's best/);
    await ada.reach("button", theirs);
    await ada.putLessonAway();

    await runTo(({ racers: [, racer] }) => racer!.times[0]! > 0);
    await ada.sees(/You beat the ghost by \d+\.\d\d\ss!/);

    await runTo(() => false, 1000);
    const records = lines.record.map((line) => line.replace("{who}", "Ada"));
    const quip = ada.find("region", "Result").locator(".quip");
    await until(async () => records.includes(await quip.innerText()), 30_000);
  });
});
