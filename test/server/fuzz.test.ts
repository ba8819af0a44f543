import assert from "node:assert/strict";
import fc from "fast-check";
import { createParty, playOut, startRace, watch, type Guest } from "../support/guests.ts";
import {
  brokenFrame,
  partyMessage,
  request,
  turnMessage,
  unknownMessage,
} from "../support/nonsense.ts";
import type { Message } from "../support/nonsense.ts";
import { useServer } from "../support/server.ts";
import { Tab } from "../support/tabs.ts";

const SEED = Number(process.env.SEED ?? 1);
/** A room drops a client that sends more than 100 in a second. */
const PER_CONNECTION = 50;

describe(`Under nonsense, the server changes nothing and a match next door finishes (SEED=${SEED})`, () => {
  const server = useServer({ wrongCodesPerMinute: "0" });

  /** Sends so many messages, each connection's share followed by one broken frame. */
  async function pester(
    count: number,
    path: string,
    guest: Guest | undefined,
    wrong: fc.Arbitrary<Message>,
    { isAnswered = true } = {},
  ): Promise<void> {
    const batch = fc.array(wrong, { minLength: PER_CONNECTION, maxLength: PER_CONNECTION });
    const property = fc.asyncProperty(
      batch,
      unknownMessage,
      brokenFrame,
      async (messages, unknown, frame) => {
        const tab = await new Tab().connect(server, path, { token: guest?.membership.token });
        tab.room.send(...unknown);
        await Promise.all(
          messages.map(async ([type, fields]) => {
            if (isAnswered) assert.ok(await tab.ask(type, fields), `${type} was granted`);
            else tab.room.send(type, fields);
          }),
        );
        await tab.catchUp();
        tab.room.connection.send(frame);
        await tab.close();
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: count / PER_CONNECTION, endOnFailure: true });
  }

  /** The witness stays connected throughout, so that its room is never revived. */
  async function assertHarmless(witness: Tab<object>, harass: () => Promise<void>): Promise<void> {
    const nextDoor = await startRace(server);
    const { partyId } = nextDoor.ada.membership;
    const rows = () =>
      Object.values(server.stored())
        .flat()
        .map((row) => JSON.stringify(row))
        .filter((row) => !row.includes(partyId) && !row.includes(nextDoor.matchId));
    const shown = async () => {
      await witness.catchUp();
      const comingAndGoing = /^(isOnline|presence|watchers|secondsLeft|isPaused|ping)$/;
      return JSON.stringify(witness.state, (key, value: unknown) =>
        comingAndGoing.test(key) ? undefined : value,
      );
    };
    const before = { shown: await shown(), rows: rows() };

    await Promise.all([harass(), playOut(nextDoor.tabs)]);
    assert.deepEqual({ shown: await shown(), rows: rows() }, before);
    assert.equal(nextDoor.tabs[0].state.status, "finished");
    assert.equal((await server.get("healthz")).status, 200);
  }

  it("with 3,500 messages to a party", async () => {
    const { ada, bo, matchId } = await startRace(server);
    const cy = await ada.invite("Cy", { watch: true });
    await assertHarmless(cy.lobby, async () => {
      await pester(2000, "api/connections", ada, partyMessage(matchId, true));
      await pester(1500, "api/connections", bo, partyMessage(matchId, false));
    });
  });

  it("with 3,000 messages to a turn game", async () => {
    const { ada, bo, tabs, matchId } = await startRace(server);
    // Ada's decision 0 is now a repeat and her next is out of turn.
    assert.equal(await tabs[0].roll(0), undefined);
    const path = `api/matches/${matchId}/connections`;
    await assertHarmless(await watch(server, matchId), async () => {
      await pester(1000, path, ada, turnMessage());
      await pester(1000, path, bo, turnMessage(0));
      await pester(1000, path, undefined, turnMessage());
    });
  });

  it("with 2,500 messages to a live game that waits for its players", async () => {
    const ada = await createParty(server);
    await ada.invite("Bo");
    await ada.lobby.do("pick-game", { gameId: "quidditch" });
    await ada.lobby.do("start");
    const path = `api/matches/${ada.matchId}/connections`;
    const wrong = fc.oneof(unknownMessage, turnMessage());
    await assertHarmless(await watch(server, ada.matchId), async () => {
      await pester(1500, path, ada, wrong, { isAnswered: false });
      await pester(1000, path, undefined, wrong, { isAnswered: false });
    });
  });

  it("with 1,000 requests to the routes", async () => {
    const { ada, matchId } = await startRace(server);
    const property = fc.asyncProperty(
      request(ada.membership.code, matchId),
      async ([route, sent]) => {
        const path = `api/${route}`;
        const { status, body } = await (sent ? server.post(path, sent) : server.get(path));
        assert.ok(status >= 400 && status < 500 && body.refusal, `Status ${status}`);
      },
    );
    await assertHarmless(ada.lobby, () => fc.assert(property, { seed: SEED, numRuns: 1000 }));
  });
});
