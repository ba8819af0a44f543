import assert from "node:assert/strict";
import { itemAt } from "../../../shared/lists.ts";
import { mostSeatedFirst } from "../../../shared/party/game-order.ts";
import type { BoardGameView } from "../../../shared/party/schema.ts";
import { viewParty } from "../../../shared/party/view.ts";
import { en } from "../../../shared/text/en/index.ts";
import { readRing, Ring } from "../../../shared/wire/ring.ts";
import { join, lobbyOf, memberNamed, partyOf, run, SIX, toldTo } from "../../support/party.ts";

describe("What the lobby shows", () => {
  it("describes Space Race, owned by the host", () => {
    const party = partyOf("Ada", "Ben");
    const { rating, modes: _modes, ...box } = itemAt(lobbyOf(party).games, 0);
    assert.deepEqual(box, {
      id: "space-race",
      title: "",
      ownerId: memberNamed(party, "Ada").id,
      minAge: 5,
      minutes: 2,
      minPlayers: 2,
      maxPlayers: 6,
      hasTurnTimer: true,
      hasBots: true,
      mode: "classic",
      hasPhases: false,
      hasTeams: false,
      hasWorks: false,
      leavesOut: 0,
    });
    assert.ok(rating >= 0 && rating <= 100);
  });

  it("counts whom each game leaves out, for want of a seat or of years", () => {
    const party = partyOf(...SIX, "Gus");
    join(party, "Tot", { age: "6" });
    join(party, "Nan", { playsNext: false });
    const counts = Object.fromEntries(lobbyOf(party).games.map((it) => [it.id, it.leavesOut]));
    assert.deepEqual([counts["space-race"], counts.quidditch, counts["yes-but"]], [2, 6, 1]);
  });

  it("puts games that seat everybody first, then those with a mode that does", () => {
    const game = (id: string, ...counts: number[]) => ({
      id,
      leavesOut: counts[0],
      modes: counts.length > 1 ? counts.map((leavesOut) => ({ leavesOut })) : [],
    });
    const games = [game("duel", 8), game("six", 4), game("modal", 8, 0), game("all", 0)];
    const order = mostSeatedFirst(games as BoardGameView[]).map(({ id }) => id);
    assert.deepEqual(order, ["all", "modal", "six", "duel"]);
  });

  it("gives a rating as a percentage with one decimal", () => {
    assert.match(en.lobby.rating(75.5), / 75\.5%$/);
    assert.match(en.lobby.rating(100), / 100\.0%$/);
  });

  it("holds no age and no token, while each person sees their own age", () => {
    const party = partyOf("Ada");
    const ben = join(party, "Ben", { age: "117" });
    assert.doesNotMatch(JSON.stringify(lobbyOf(run(party, "Ada", "start"))), /117|"age"|hash/);
    assert.deepEqual(toldTo(party, "Ben"), { memberId: ben.id, age: 117, playsNext: true });
  });

  it("marks who is connected", () => {
    const party = partyOf("Ada", "Ben");
    const { members } = lobbyOf(party, { onlineIds: new Set([memberNamed(party, "Ben").id]) });
    assert.deepEqual(
      members.map(({ isOnline }) => isOnline),
      [false, true],
    );
  });

  it("lists the picked game's options with their values", () => {
    const party = run(partyOf("Ada"), "Ada", "set-option", { key: "fuel", value: "200" });
    assert.deepEqual(lobbyOf(party).options, [
      { key: "fuel", kind: "count", value: "200", choices: [] },
      { key: "singleStep", kind: "switch", value: "true", choices: [] },
      { key: "mode", kind: "choice", value: "classic", choices: ["classic", "mutiny"] },
    ]);
  });

  it("carries the chat", () => {
    const line = { number: 0, name: "Ada", badge: 0, text: "Hello" };
    const { chat, chatCount } = viewParty(partyOf("Ada"), new Ring([line]), {
      onlineIds: new Set(),
      now: 0,
    });
    assert.deepEqual(readRing(chat, chatCount), [line]);
  });
});
