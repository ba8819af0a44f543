import assert from "node:assert/strict";
import type { ScoresAction } from "../../games/mower-scores/rules/rules.ts";
import type { MowerView } from "../../games/mower/rules/schema.ts";
import { createParty, type MatchTab } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const act = (tab: MatchTab, action: ScoresAction) =>
  tab.ask("act", { decision: tab.state.seats[0]?.decision, action });

describe("Mowers at a party", () => {
  const server = useServer({ tempo: 20 });

  it("race on the brands picked in the lobby, at most two of one", async () => {
    const ada = await createParty(server);
    const [bo, cy] = [await ada.invite("Bo"), await ada.invite("Cy")];
    await ada.lobby.do("pick-game", { gameId: "mower" });
    for (const guest of [ada, bo]) await guest.lobby.do("choose", { choice: "daisy" });
    assert.equal((await cy.lobby.ask("choose", { choice: "daisy" }))?.code, "brand-full");
    await cy.lobby.do("choose", { choice: "zoomer" });
    await ada.lobby.do("add-bot");
    await ada.lobby.do("start");

    const { view } = await openLive<MowerView>(server, ada.matchId);
    const brands = ["daisy", "daisy", "zoomer", "gripwell"];
    assert.deepEqual(
      view.racers.map(({ brand }) => brand),
      brands,
    );
    assert.deepEqual(
      ada.lobby.state.members.map(({ pick }) => pick),
      brands,
    );
  });

  it("show the lawn as it is to someone who comes to watch in mid-race", async () => {
    const host = await createParty(server, "Ada", { watch: true });
    await host.lobby.do("pick-game", { gameId: "mower" });
    for (const command of ["add-bot", "add-bot", "start"]) await host.lobby.do(command);
    const early = await openLive<MowerView>(server, host.matchId);
    await until(() => early.view.tick > early.view.goTick + 300);

    const late = await openLive<MowerView>(server, host.matchId);
    const { tick, lawn } = late.states[0]!.view;
    await until(() => early.view.tick > tick);
    assert.ok(lawn.some((cut) => cut > 0));
    assert.deepEqual(lawn, early.states.find(({ view }) => view.tick === tick)?.view.lawn);
  });

  it("have their score kept by whoever is host, of any age, with no timer or bot", async () => {
    const kit = await createParty(server, "Kit", { age: "4", watch: true });
    const bo = await kit.invite("Bo");
    await kit.lobby.do("pick-game", { gameId: "mower-scores" });
    assert.equal((await kit.lobby.ask("add-bot"))?.code, "no-bots");
    await kit.lobby.do("start");
    const [kits, bos] = [await kit.openMatch(), await bo.openMatch()];
    assert.equal(kits.state.seats[0]?.secondsLeft, 0);
    assert.equal(await act(kits, { kind: "enter", name: "Uncle Al", brand: "A" }), undefined);
    assert.equal((await act(bos, { kind: "close" }))?.code, "only-watching");

    await kit.lobby.do("hand-over", { memberId: bo.you?.memberId });
    await until(() => bos.state.seats[0]?.name === "Bo");
    assert.equal((await act(kits, { kind: "close" }))?.code, "only-watching");
    assert.equal(await act(bos, { kind: "enter", name: "kit", brand: "B" }), undefined);
  });

  it("can be won by an outsider, who stays off the scoreboard, across a restart", async () => {
    const ada = await createParty(server);
    await ada.invite("Bo");
    await ada.lobby.do("pick-game", { gameId: "mower-scores" });
    await ada.lobby.do("start");
    let tab = await ada.openMatch();
    for (const [name, time] of [
      ["Uncle Al", "50"],
      ["bo", "60"],
    ] as const) {
      await act(tab, { kind: "enter", name, brand: name });
      for (const round of [1, 2, 3]) await act(tab, { kind: "time", name, round, time });
    }
    await server.restart();
    await ada.openLobby();
    tab = await ada.openMatch();
    assert.equal(await act(tab, { kind: "close" }), undefined);

    await until(() => ada.lobby.state.isDecided);
    const { winners, scoreboard, sitting } = ada.lobby.state;
    assert.deepEqual(winners, ["Uncle Al"]);
    assert.deepEqual(
      sitting?.players.map(({ name }) => name),
      ["Uncle Al", "Bo"],
    );
    assert.deepEqual(
      scoreboard.map(({ name, points }) => [name, points]),
      [["Bo", 0]],
    );
  });
});
