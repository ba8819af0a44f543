import { mock } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { quaverOf, type Piece } from "../../client/ui/music/score.ts";
import remarks from "../../games/yes-but/remarks/index.ts";
import { WaitClock } from "../../server/rooms/wait-clock.ts";
import { range } from "../../shared/lists.ts";
import { useBrowser } from "../support/browser.ts";
import { usePhaseClock } from "../support/phase-clock.ts";
import { answer, gather, phaseOn, start } from "../support/shows.ts";
import { until } from "../support/until.ts";

/** Longer than any rest in these pieces. */
const SILENCE_MS = 900;

interface Ear {
  /** Of each note, in the order that they were booked. */
  hertz: number[];
  isSounding: () => boolean;
}

/** Only the music has oscillators. The meter is on what their envelopes feed, past its volume. */
function listen(): void {
  const envelopes = new WeakSet<AudioNode>();
  const connect = Reflect.get(AudioNode.prototype, "connect") as (to: AudioNode) => AudioNode;
  let meter: AnalyserNode | undefined;
  const samples = new Float32Array(2048);
  const ear: Ear = {
    hertz: [],
    isSounding() {
      meter?.getFloatTimeDomainData(samples);
      return samples.some((it) => Math.abs(it) > 0.001);
    },
  };
  Object.assign(window, { ear });
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, to: AudioNode) {
      if (this instanceof OscillatorNode) {
        ear.hertz.push(Math.round(this.frequency.value));
        envelopes.add(to);
      }
      if (envelopes.has(this)) connect.call(to, (meter ??= new AnalyserNode(this.context)));
      return connect.call(this, to);
    },
  });
}

/** Half a bar, which tells every piece from the others. */
function openingOf(piece: Piece, melody?: string): string {
  const notes = range(4).flatMap((at) => quaverOf(piece, at, melody).notes);
  return notes.map(({ hertz }) => Math.round(hertz)).join();
}

describe("The music, in Chromium", () => {
  // So slow that the vote does not close by itself.
  const browsers = useBrowser({ tempo: 0.05 });
  const timeUp = usePhaseClock();

  it("has its own notes for the lobby, a countdown and a reveal, and its mute silences them", async () => {
    const { host, players } = await gather(browsers.server, "yes-but", 3);
    const { page } = await browsers.open("small tv", undefined, { reducedMotion: "reduce" });
    await page.addInitScript(listen);
    await page.goto(`tv/${host.membership.code}`);
    const takeNotes = () =>
      page.evaluate(() => (Reflect.get(window, "ear") as Ear).hertz.splice(0));
    const isSounding = () => page.evaluate(() => (Reflect.get(window, "ear") as Ear).isSounding());

    async function hear(piece: Piece, melody?: string): Promise<void> {
      const booked: number[] = [];
      await until(async () => {
        booked.push(...(await takeNotes()));
        return booked.join().includes(openingOf(piece, melody));
      });
      await until(isSounding);
    }
    const mutedButton = page.getByRole("button", { name: "Music", pressed: false });
    async function silence(): Promise<void> {
      await page.keyboard.press("m");
      await mutedButton.waitFor();
      await until(async () => {
        await takeNotes();
        await sleep(SILENCE_MS);
        return (await takeNotes()).length === 0 && !(await isSounding());
      });
    }

    await page.getByText("Press any key").waitFor();
    await page.keyboard.press("Space");
    await hear("lobby");

    await host.lobby.do("start-evening", { minutes: 30 });
    const [gameId] = host.lobby.state.evening.choices;
    await host.lobby.do("vote-game", { gameId });
    await hear("countdown");
    // A second before it hurries, which the page has to notice by itself.
    const nearlyOver = mock.method(WaitClock.prototype, "secondsLeft", () => 9);
    await players[1]!.lobby.do("vote-game", { gameId });
    await hear("hurry");
    nearlyOver.mock.restore();
    await host.lobby.do("end-evening");
    await host.lobby.do("pick-game", { gameId: "yes-but" });

    const tabs = await start(players);
    const allAnswer = async () => {
      for (const [seat, tab] of tabs.entries())
        if (tab.state.seats[seat]?.isDue) await answer(tab, seat);
      await Promise.all(tabs.map((tab) => tab.catchUp()));
    };
    await hear("countdown", remarks.tune);
    await silence();
    await mutedButton.click();
    await hear("countdown", remarks.tune);

    while (["write", "vote"].includes(phaseOn(tabs[0]!))) await allAnswer();
    await hear("reveal", remarks.tune);
    await silence();

    // Muted until the result is up, so that what follows is the result's and no earlier reveal's.
    while (tabs[0]!.state.status === "playing") {
      await timeUp();
      await tabs[0]!.catchUp();
    }
    await page.getByRole("region", { name: "Result" }).waitFor();
    await takeNotes();
    await page.keyboard.press("m");
    await hear("reveal", remarks.tune);
  });
});
