import assert from "node:assert/strict";
import mutiny from "../../games/space-race/mutiny/rules/index.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import { range } from "../../shared/lists.ts";
import type { ScreenPass } from "../../shared/wire/protocol.ts";
import { gameById } from "../support/catalog.ts";
import { createParty, MatchTab, watch } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

/** What Ada has rolled, by way of the seed, and what she does with it. */
interface World {
  seed: string;
  aim: { die: number; target: number };
}

/** Two seeds that give Bo the same dice, and Ada and Cy others. */
function findTwins(): [string, string] {
  const seen = new Map<string, { seed: string; ada: string; cy: string }>();
  for (let number = 0; ; number++) {
    const seed = seedFromText(String(number));
    const { hands } = mutiny.setUp(3, mutiny.resolveOptions({}), new Random(seed));
    const [ada = "", bo = "", cy = ""] = hands.map(({ dice }) => dice.join());
    const twin = seen.get(bo);
    if (twin && twin.ada !== ada && twin.cy !== cy) return [twin.seed, seed];
    seen.set(bo, { seed, ada, cy });
  }
}

function received({ frames, states, messages }: MatchTab) {
  // The first frame is the handshake: a random token and the schema's types, with no state in it.
  const bytes = frames.slice(1).map((frame) => frame.toString("hex"));
  return structuredClone({ frames: bytes, states, messages });
}

const fire = (tab: MatchTab, aim: World["aim"]) =>
  tab.do("act", { decision: 0, action: { kind: "fire", ...aim } });

describe("A mutineer's dice and aim", () => {
  // The clock all but stands still, so that the seconds left are the same in every run.
  const server = useServer({ tempo: 0.001 });
  const [seed, twin] = findTwins();
  const WORLDS = {
    first: { seed, aim: { die: 0, target: 1 } },
    "other dice": { seed: twin, aim: { die: 0, target: 1 } },
    "another aim": { seed, aim: { die: 2, target: 2 } },
  } satisfies Record<string, World>;

  /** All that Ada is sent before the reveal, and Bo, a fan, the TV and two watchers. */
  async function overhear(world: World) {
    const host = await createParty(server);
    const guests = [host, await host.invite("Bo"), await host.invite("Cy")];
    guests.push(await host.invite("Fan", { watch: true }));
    await host.lobby.do("set-option", { key: "mode", value: "mutiny" });
    await host.lobby.do("start");
    const { matchId, membership } = host;
    await server.awaitContributions();
    const reseed = "UPDATE matches SET setup = json_set(setup, '$.seed', ?) WHERE id = ?";
    server.sql(reseed, world.seed, matchId);

    const tabs: MatchTab[] = [];
    for (const guest of guests) tabs.push(await guest.openMatch());
    const { token } = (await server.post<ScreenPass>(`api/parties/${membership.code}/screens`))
      .body;
    tabs.push(
      await new MatchTab().connect(server, `api/matches/${matchId}/connections`, { token }),
    );
    tabs.push(await watch(server, matchId));
    const [ada, bo, cy] = tabs as [MatchTab, MatchTab, MatchTab];
    await fire(ada, world.aim);
    await fire(bo, { die: 1, target: 0 });
    // A latecomer gets the whole state at once, where the others got patches.
    tabs.push(await watch(server, matchId));
    for (const tab of tabs) await tab.catchUp();
    const own = received(ada);
    const others = tabs.filter((tab) => tab !== ada && tab !== cy).map(received);
    await fire(cy, { die: 1, target: 0 });
    return { own, others, revealed: cy.state.events };
  }

  for (const name of ["other dice", "another aim"] as const) {
    it(`change nobody else's frames until the reveal, with ${name}`, async () => {
      const [one, other] = [await overhear(WORLDS.first), await overhear(WORLDS[name])];
      assert.deepEqual(one.others, other.others);
      assert.notDeepEqual(one.own.messages, other.own.messages);
      assert.notDeepEqual(one.revealed, other.revealed);
    });
  }

  describe("would be caught", () => {
    const served = gameById("space-race/mutiny");
    const honest = { ...served };
    afterEach(() => void Object.assign(served, honest));

    it("if the view said who is aimed at", async () => {
      const view: typeof mutiny.view = (cup) => ({ ...mutiny.view(cup), at: cup.hands[0]?.aim });
      Object.assign(served, { view });
      const [one, other] = [await overhear(WORLDS.first), await overhear(WORLDS["another aim"])];
      for (const at of range(one.others.length)) {
        assert.notDeepEqual(one.others[at]?.frames, other.others[at]?.frames);
      }
    });
  });
});
