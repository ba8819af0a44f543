import assert from "node:assert/strict";
import { range } from "../../shared/lists.ts";
import { createParty, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { playToEnd } from "../support/shows.ts";
import { until } from "../support/until.ts";

/** So many that only the games of words and drawings seat them all. */
const PEOPLE = 13;

describe("An evening", () => {
  const server = useServer({ tempo: 20 });

  async function begin(): Promise<Guest[]> {
    const host = await createParty(server, "Player 0");
    const guests = [host];
    for (const at of range(PEOPLE).slice(1)) guests.push(await host.invite(`Player ${at}`));
    await host.lobby.do("pick-game", { gameId: "yes-but" });
    await host.lobby.do("set-option", { key: "rounds", value: "1" });
    await host.lobby.do("set-time-factor", { factor: 3 });
    await host.lobby.do("start-evening", { minutes: 30 });
    return guests;
  }

  it("starts a game by itself some time after a lone vote, also if the server restarts", async () => {
    const [host, guest] = (await begin()) as [Guest, Guest];
    await guest.lobby.do("vote-game", { gameId: "lost-property" });
    assert.ok(guest.lobby.states.some(({ evening }) => evening.voteSeconds > 0));
    await server.restart();
    await guest.openLobby();
    await until(() => guest.lobby.state.sitting?.status === "playing");
    assert.equal((await guest.openMatch()).state.game, "lost-property");
    assert.equal((await host.openLobby()).state.sitting?.players.length, PEOPLE);
  });

  it("goes on without its host, and counts a result once through a restart", async () => {
    const [host, ...guests] = (await begin()) as [Guest, ...Guest[]];
    await host.lobby.close();
    const { lobby } = guests[0]!;
    await until(() => !lobby.state.members[0]!.isOnline);
    await Promise.all(guests.map((guest) => guest.lobby.ask("vote-game", { gameId: "yes-but" })));
    await until(() => guests.every((guest) => guest.lobby.state.sitting));
    await host.openLobby();
    await playToEnd(await Promise.all([host, ...guests].map((guest) => guest.openMatch())));
    await server.restart();

    const { evening, scoreboard } = (await host.openLobby()).state;
    assert.deepEqual([evening.played, evening.choices], [1, ["lost-property", "yes-but"]]);
    const pointsIn = (rows: { name: string; points: number }[]) =>
      rows.map(({ name, points }) => `${name} ${points}`);
    assert.deepEqual(pointsIn(evening.standings), pointsIn(scoreboard));
    assert.equal(evening.standings[0]?.points, 3);
  }).timeout(60_000);
});
