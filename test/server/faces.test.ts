import assert from "node:assert/strict";
import { BOT_FACE, firstFace, LONGEST_FACE } from "../../shared/faces.ts";
import { createParty, watch, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { hasHeard } from "../support/shows.ts";
import { until } from "../support/until.ts";

const LOOK = "3120";
const DRAWING = "029cfkk0fk";
const DRAWN = `${LOOK} ${DRAWING}`;
const dots = (count: number): string => LOOK + " 02fkfk".repeat(count);
const MOST_DOTS = Math.floor((LONGEST_FACE - LOOK.length) / " 02fkfk".length);

async function facesSeenBy({ lobby }: Guest): Promise<string[]> {
  await lobby.catchUp();
  return lobby.state.members.map(({ face }) => face);
}

describe("Faces at a party", () => {
  const server = useServer();

  it("gives one to whoever brings none, and keeps one that is brought", async () => {
    const ada = await createParty(server, "Ada", { face: DRAWN });
    await ada.invite("Bo");
    await ada.invite("Cy", { face: LOOK });
    await ada.lobby.do("add-bot");
    assert.deepEqual(await facesSeenBy(ada), [DRAWN, firstFace("Bo"), LOOK, BOT_FACE]);
  });

  it("refuses what is no face, at the door and later, and keeps the old one", async () => {
    const ada = await createParty(server);
    await ada.lobby.do("set-face", { face: dots(MOST_DOTS) });
    const door = `api/parties/${ada.membership.code}/members`;
    for (const face of ["", BOT_FACE, "z000", "<svg>", `${LOOK} 02fk`, dots(MOST_DOTS + 1), 7]) {
      assert.equal((await ada.lobby.ask("set-face", { face }))?.code, "bad-request");
      assert.equal((await server.post(door, { name: "Bo", age: "30", face })).status, 400);
    }
    assert.deepEqual(await facesSeenBy(ada), [dots(MOST_DOTS)]);
  });

  it("lets only the host wipe off a drawing, which leaving and joining does not bring back", async () => {
    const ada = await createParty(server, "Ada", { face: DRAWN });
    const knock = { face: DRAWN, browser: "b".repeat(32) };
    const bo = await ada.invite("Bo", knock);
    assert.equal((await bo.lobby.ask("reset-face", { memberId: ada.id }))?.code, "host-only");
    await ada.lobby.do("reset-face", { memberId: bo.id });
    assert.deepEqual(await facesSeenBy(ada), [DRAWN, LOOK]);
    await bo.leave();
    await ada.invite("Bo", knock);
    assert.deepEqual(await facesSeenBy(ada), [DRAWN, LOOK]);
  });

  it("keeps the look of someone who has left for as long as a row names them", async () => {
    const ada = await createParty(server);
    const knock = { face: DRAWN, browser: "b".repeat(32) };
    const [bo, cy] = [await ada.invite("Bo", knock), await ada.invite("Cy")];
    await bo.lobby.do("say", { text: "Goodbye" });
    for (const guest of [bo, cy]) await guest.leave();
    await ada.lobby.catchUp();
    assert.deepEqual(ada.lobby.state.leavers, [{ name: "Bo", badge: 1, face: LOOK }]);
    await ada.invite("Bo", knock);
    await ada.lobby.catchUp();
    assert.deepEqual(ada.lobby.state.leavers, []);
  });

  it("hides a drawing for as long as its owner is muted, and takes no new one", async () => {
    const ada = await createParty(server, "Ada", { face: "0000" });
    const bo = await ada.invite("Bo", { face: DRAWN });
    await ada.lobby.do("mute", { memberId: bo.id, on: true });
    assert.equal((await bo.lobby.ask("set-face", { face: dots(1) }))?.code, "muted");
    assert.deepEqual(await facesSeenBy(ada), ["0000", LOOK]);
    await ada.lobby.do("mute", { memberId: bo.id, on: false });
    assert.deepEqual(await facesSeenBy(ada), ["0000", DRAWN]);
  });

  it("sends a watch link each seat's look, also a new one, and never a drawing", async () => {
    const ada = await createParty(server, "Ada", { face: DRAWN });
    await ada.lobby.do("add-bot");
    await ada.lobby.do("start");
    await ada.lobby.catchUp();
    const stranger = await watch(server, ada.matchId);
    const seen = (): string => stranger.state.seats.map(({ face }) => face).join();
    await until(() => seen() === `${LOOK},${BOT_FACE}`);
    await ada.lobby.do("set-face", { face: `1111 ${DRAWING}` });
    await until(() => seen() === `1111,${BOT_FACE}`);
    assert.ok(hasHeard(stranger, "1111") && !hasHeard(stranger, DRAWING));
    const record = await server.get(`api/matches/${ada.matchId}`);
    assert.equal(record.status, 200);
    assert.ok(!JSON.stringify(record.body).includes(DRAWING));
  });
});
