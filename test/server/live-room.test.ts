import assert from "node:assert/strict";
import quidditch from "../../games/quidditch/rules/index.ts";
import { inputFor } from "../../shared/kit/live/input.ts";
import { LiveMatch } from "../../shared/match/live-match.ts";
import type { LiveEntry, MatchRecord } from "../../shared/match/record.ts";
import { createParty } from "../support/guests.ts";
import { openLive, startQuidditch } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("A live room", () => {
  const server = useServer();

  const storedLog = (matchId: string) =>
    server
      .sql<{ entry: string }>("SELECT entry FROM log WHERE match_id = ? ORDER BY number", matchId)
      .map(({ entry }) => JSON.parse(entry) as LiveEntry);

  async function startBots() {
    await server.restart({ tempo: 10 });
    const host = await createParty(server, "Ada", { watch: true });
    await host.lobby.do("pick-game", { gameId: "quidditch" });
    await host.lobby.do("set-option", { key: "lastLevel", value: "2" });
    for (const command of ["add-bot", "add-bot", "start"]) await host.lobby.do(command);
    return { host, tab: await openLive(server, host.matchId, host) };
  }

  it("stores a log that replays to the result that it showed, and tells the party", async () => {
    const { host, tab } = await startBots();
    await until(() => tab.state.status === "finished" && host.lobby.state.isDecided);

    const record = (await server.record(host.matchId)) as MatchRecord;
    const replay = new LiveMatch(quidditch, record, record.log as LiveEntry[]);
    assert.deepEqual(replay.result, record.result);
    assert.deepEqual(Reflect.get(replay.view, "cards"), tab.view.cards);
    const shownWinners = tab.state.seats.filter(({ hasWon }) => hasWon).map(({ name }) => name);
    assert.deepEqual(host.lobby.state.winners, shownWinners);
  });

  it("shows no level's end before it is stored, and no tick more than a second before", async () => {
    const { host, tab } = await startBots();
    const shown: { tick: number; stored: number; isCard: boolean }[] = [];
    const room = tab.serverRoom!;
    const broadcast = room.broadcastPatch.bind(room);
    room.broadcastPatch = () => {
      const { view } = (room.state as { toJSON(): typeof tab.state }).toJSON();
      const last = view.cards.at(-1);
      const stored = storedLog(host.matchId).at(-1)?.tick ?? 0;
      const isCard = view.phase === "card" && !!last;
      shown.push({ tick: isCard ? view.goTick + last.ticks : view.tick, stored, isCard });
      return broadcast();
    };
    await until(() => tab.state.status === "finished");

    room.broadcastPatch = broadcast;
    assert.ok(shown.some(({ isCard }) => isCard));
    for (const { tick, stored, isCard } of shown) assert.ok(tick - stored <= (isCard ? 0 : 60));
  });

  it("moves a seat no more often than ticks pass, however fast and wild its inputs", async () => {
    const { tabs, matchId } = await startQuidditch(server);
    tabs[0].inputsPerTick = 4;
    tabs[0].input = { x: -127, y: NaN, boost: false };
    await until(() => tabs[1].view.tick > 200);
    await server.stop();
    await server.restart();

    const log = storedLog(matchId);
    const changes = log.flatMap(({ inputs }) => inputs).filter(([, seat]) => seat === 0);
    const end = log.at(-1)?.tick ?? 0;
    let moves = 0;
    for (const [at, [tick, , ...inputs]] of changes.entries()) {
      moves += inputs.length * ((changes[at + 1]?.[0] ?? end) - tick);
    }
    assert.ok(moves > 100 && moves <= end, `${moves} moves in ${end} ticks`);
  });

  it("takes no input from a watcher", async () => {
    const { tabs, matchId } = await startQuidditch(server);
    const watcher = (await openLive(server, matchId)).sit();
    watcher.input = inputFor(1, 1, true);
    const start = watcher.view.crafts.map(({ x, y }) => [x, y]);
    await until(() => watcher.view.tick > watcher.view.goTick + 20);
    assert.deepEqual(
      watcher.view.crafts.map(({ x, y }) => [x, y]),
      start,
    );
    assert.equal(tabs[0].state.watchers, 1);
  });

  it("pauses for a seeker who drops, and resumes after a countdown when they are back", async () => {
    const { bo, tabs, matchId } = await startQuidditch(server);
    const [ada] = tabs;
    await until(() => ada.view.tick > 10);
    await tabs[1].close();
    await until(() => ada.state.isPaused);
    const { tick } = ada.view;
    assert.equal(ada.state.seats[1]?.presence, "offline");
    assert.equal(ada.state.seats[1]?.secondsLeft, 15);

    (await openLive(server, matchId, bo)).sit();
    await until(() => ada.view.tick > tick);
    const counted = ada.states.filter((it) => it.resumeIn > 0);
    assert.deepEqual([...new Set(counted.map(({ resumeIn }) => resumeIn))], [3, 2, 1]);
    assert.ok(counted.every(({ view }) => view.tick === tick));
  });

  it("lets a bot fly for someone who stays silent, until they send again", async () => {
    await server.restart({ tempo: 5 });
    const { tabs } = await startQuidditch(server);
    const [ada, bo] = tabs;
    await until(() => ada.view.tick > 0);
    bo.fallSilent();
    await until(() => ada.state.seats[1]?.presence === "stand-in");
    await until(() => ada.view.cards[0]?.catcher === 1);
    bo.sit();
    await until(() => ada.state.seats[1]?.presence === "here");
  });

  it("goes on from the tick that it had reached, after a restart", async () => {
    const { ada, bo, tabs, matchId } = await startQuidditch(server);
    tabs[0].input = inputFor(1, 0, false);
    await until(() => tabs[0].view.tallies[0]!.moves > 0);
    await server.restart();

    const back = await openLive(server, matchId, ada);
    assert.ok(back.view.tick >= tabs[0].view.tick);
    assert.ok(back.view.tallies[0]!.moves >= tabs[0].view.tallies[0]!.moves);
    assert.equal(back.state.isPaused, true);
    back.sit();
    (await openLive(server, matchId, bo)).sit();
    await until(() => back.state.resumeIn === 3);
  });

  it("shows who has the steering assist, and takes only a plain yes", async () => {
    const { tabs } = await startQuidditch(server);
    const shown = (): string => tabs[0].state.seats.map(({ hasAssist }) => hasAssist).join();
    tabs[1].room.send("assist", true);
    await until(() => shown() === "false,true");
    tabs[1].room.send("assist", "<b>");
    await until(() => shown() === "false,false");
  });

  it("shows each player's ping, and announces its tick rate", async () => {
    const { tabs } = await startQuidditch(server);
    tabs[1].room.send("ping", 150);
    await until(() => tabs[0].state.seats[1]?.ping === 150);
    tabs[1].room.send("ping", "<b>");
    await until(() => tabs[0].state.seats[1]?.ping === 0);
    assert.equal(tabs[0].room.input().tickRate, 60);
  });
});
