import assert from "node:assert/strict";
import type { MatchTab } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { act, gather, hasHeard, phaseOn, playToEnd, recordFor, start } from "../support/shows.ts";
import { until } from "../support/until.ts";

const words = (text: string) => ({ kind: "write", text });
const draft = (tab: MatchTab, text: string, decision = 0) =>
  tab.ask("draft", { decision, action: words(text) });

describe("A draft", () => {
  const server = useServer({ tempo: 50 });

  it("is played when time runs out: the latest that fitted, and none that was rubbed out", async () => {
    const { host, players } = await gather(server, "yes-but", 4);
    const tabs = await start(players);
    const [first, second, third, fourth] = tabs as [MatchTab, MatchTab, MatchTab, MatchTab];
    for (const text of ["it ra", "  it rains "]) await draft(first, text);
    await draft(second, "it snows");
    assert.equal((await draft(second, "it snows".repeat(20)))?.code, "text-too-long");
    for (const text of ["oops", ""]) await draft(third, text);
    await draft(fourth, "second thoughts");
    await act(fourth, 3, words("it hails"));
    assert.deepEqual(await draft(fourth, "too late"), { code: "already-answered" });
    assert.ok(!hasHeard(third, "it ra"));
    await until(() => phaseOn(first) !== "write");
    await playToEnd(tabs);

    const written = JSON.stringify(await recordFor(server, host)).match(/(?<="text":")[^"]*/g);
    assert.deepEqual(written, ["it hails", "it rains", "it snows"]);
  });
});

describe("Somebody who has gone offline", () => {
  const server = useServer({ tempo: 5 });

  it("is not waited for until the clock runs out, and their draft is played", async () => {
    const { players } = await gather(server, "yes-but", 3);
    const tabs = await start(players);
    await draft(tabs[2]!, "my phone died");
    await tabs[2]!.close();
    for (const seat of [0, 1]) await act(tabs[seat]!, seat, words(`catch ${seat}`));
    // The phase has 27 s at this tempo, which is longer than this waits.
    await until(() => phaseOn(tabs[0]!) === "vote");
    assert.match(JSON.stringify(server.stored()), /my phone died/);
  });
});
