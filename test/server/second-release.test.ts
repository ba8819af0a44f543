import assert from "node:assert/strict";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { ClubMember, playTableTop } from "../support/clubs.ts";
import {
  assertKeeps,
  assertVerifies,
  openStored,
  playLikeABot,
  readFixture,
} from "../support/fixtures.ts";
import { Guest } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { recordFor, secretOn } from "../support/shows.ts";
import { until } from "../support/until.ts";

/** The host, who comes first, has paused the running match. */
interface StoredMatches {
  members: [Membership, ...Membership[]];
  finished: MatchRecord;
  /** A live game has only a `tick` that it had reached. A turn game has what the host was shown. */
  running: { id: string; tick?: number };
}

const read = (name: string) => readFixture(`second-release/${name}.json`);
const parties = read("parties") as Record<string, { host: Membership; state: PartyView }>;
const matches = read("matches") as Record<string, StoredMatches>;
const club = read("club") as { token: string; replies: Record<string, unknown> };

/** Payments come in no set order. */
function inOrder(party: PartyView): PartyView {
  const payments = party.payments.toSorted((a, b) => (a.from + a.to).localeCompare(b.from + b.to));
  return { ...party, payments };
}

describe("The second release's database", () => {
  const server = useServer({ tempo: 50 });
  beforeEach(() => openStored(server, "second-release"));

  async function enter(membership: Membership): Promise<Guest> {
    const guest = new Guest(server, membership);
    await guest.openLobby();
    return guest;
  }

  for (const [name, { host, state }] of Object.entries(parties)) {
    it(`shows the ${name} as it was left`, async () => {
      assertKeeps(inOrder((await enter(host)).lobby.state), inOrder(state));
    });
  }

  it("goes on with the evening, whose party still has its prompts", async () => {
    const { lobby } = await enter(parties.evening!.host);
    assertKeeps(await lobby.room.request("save-pack", { gameId: "yes-but" }), {
      prompts: ["Free pizza for life, but ___", '=1+1 "gäss", but ___'],
    });
    await lobby.do("vote-game", { gameId: "lost-property" });
    await until(() => lobby.state.sitting?.gameId === "lost-property");
  });

  it("plays the knock-out's other two bouts", async () => {
    const host = await enter(parties["knock-out"]!.host);
    for (const _ of ["semi-final", "final"]) {
      await host.lobby.do("start");
      const memberIds = [host.lobby.state.sitting?.players[0]?.memberId];
      await host.lobby.do("name-winners", { matchId: host.matchId, memberIds });
    }
    assert.deepEqual(
      host.lobby.state.bracket.map(({ isDecided }) => isDecided),
      [true, true, true],
    );
  });

  it("tells the club's members all that it told them, and holds a third night", async () => {
    const ada = new ClubMember(server, club.token);
    for (const [part, reply] of Object.entries(club.replies)) {
      assertKeeps(await ada.read(part), reply);
    }
    for (const { matchId } of (await ada.read()).records) {
      assertVerifies(await ada.read<MatchRecord>(`/replays/${matchId}`));
    }

    const host = await ada.enter();
    await playTableTop(host, host, await host.invite("Flo"));
    assert.equal((await ada.read()).nights.length, 3);
  });

  for (const [rules, { members, finished, running }] of Object.entries(matches)) {
    it(`serves a finished match of ${rules}, and lets a running one go on to a result`, async () => {
      const host = await enter(members[0]);
      assert.deepEqual(await recordFor(server, host, finished.id), finished);
      assertVerifies(finished);

      const { id, tick, ...shown } = running;
      const resume = () => host.lobby.do("pause-match", { matchId: id, on: false });
      if (tick) {
        assert.ok((await openLive(server, id, host)).sit().view.tick >= tick);
        await resume();
      } else {
        const guests = [host, ...(await Promise.all(members.slice(1).map(enter)))];
        const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
        await tabs[0]!.catchUp();
        assertKeeps({ ...tabs[0]!.state, secret: secretOn(tabs[0]!) }, shown);
        await resume();
        await Promise.all(guests.map((guest, at) => playLikeABot(server, guest, tabs[at]!)));
      }
      await until(() => host.lobby.state.sitting?.status === "finished", 45_000);
      assertVerifies(await recordFor(server, host, id));
    });
  }
});
