import assert from "node:assert/strict";
import type { Refusal } from "../../shared/refusal.ts";
import { createParty, MatchTab, startRace, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("As people come and go", () => {
  const server = useServer({ tempo: 20 });

  async function refusalFor({ membership: { token } }: Guest): Promise<Refusal | undefined> {
    return (await server.post("api/connections", { token })).body.refusal;
  }

  async function drop(guest: Guest, witness: Guest): Promise<void> {
    await guest.lobby.close();
    await until(() => witness.lobby.state.members.some((it) => it.id === guest.id && !it.isOnline));
  }

  it("the lobby's seats go to those who are connected", async () => {
    const ada = await createParty(server);
    const [bo] = [await ada.invite("Bo"), await ada.invite("Cy")];
    const players = () => ada.lobby.state.members.flatMap((it) => (it.isPlaying ? it.name : []));
    await ada.lobby.do("pick-game", { gameId: "quidditch" });
    await drop(bo, ada);
    assert.deepEqual(players(), ["Ada", "Cy"]);
    await bo.openLobby();
    await until(() => players().join() === "Ada,Bo");
  });

  it("the host can let a bot play for someone who has gone, while the turn timer is off", async () => {
    const { ada, bo, tabs, matchId } = await startRace(server);
    await tabs[1].close();
    await drop(bo, ada);
    await tabs[0].roll(0);
    await ada.lobby.do("let-bot-sit-in", { matchId, memberId: bo.id });
    await until(() => server.movers(matchId).includes(1));
    assert.equal(tabs[0].state.seats[1]?.presence, "stand-in");

    await bo.openLobby();
    await until(() => tabs[0].state.seats[1]?.presence === "offline");
  });

  it("a muted browser cannot react by the watch link, even after leaving", async () => {
    const { ada, matchId } = await startRace(server);
    const cy = await ada.invite("Cy", { browser: "Cy's phone" });
    await ada.lobby.do("mute", { memberId: cy.id, on: true });
    await ada.lobby.do("remove", { memberId: cy.id });
    const watchFrom = (browser: string) =>
      new MatchTab().connect(server, `api/matches/${matchId}/connections`, { browser });
    const [muted, other] = [await watchFrom("Cy's phone"), await watchFrom("another")];
    assert.deepEqual(await muted.ask("react", { reaction: "👏" }), { code: "muted" });
    await other.do("react", { reaction: "👏" });

    const again = await ada.invite("Cyril", { browser: "Cy's phone" });
    assert.deepEqual(await again.lobby.ask("say", { text: "Hi" }), { code: "muted" });
    assert.ok(!JSON.stringify(server.stored()).includes("Cy's phone"));
  });

  it("each token that has stopped working is told why", async () => {
    const ada = await createParty(server);
    const [bo, cy, di] = [await ada.invite("Bo"), await ada.invite("Cy"), await ada.invite("Di")];
    await drop(bo, ada);
    const overtaken = await ada.claim("Bo");
    const declined = await ada.claim("Bo");
    await ada.answerClaim(false);
    await ada.claim("Bo");
    await ada.answerClaim(true);
    await ada.lobby.do("remove", { memberId: cy.id });
    di.lobby.room.send("leave");
    await di.lobby.closed();

    const told = await Promise.all([overtaken, declined, bo, cy, di].map(refusalFor));
    const reasons = ["lapsed", "declined", "moved", "removed", "left"];
    assert.deepEqual(
      told,
      reasons.map((why) => ({ code: "not-a-member", why })),
    );
    ada.lobby.room.send("delete-party");
    await ada.lobby.closed();
    assert.deepEqual(await refusalFor(ada), { code: "not-a-member", why: "deleted" });
  });
});
