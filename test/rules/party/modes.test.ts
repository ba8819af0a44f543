import assert from "node:assert/strict";
import { range } from "../../../shared/lists.ts";
import type { Party } from "../../../shared/party/party.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import { about, attempt, finish, join, lobbyOf, partyWithModes } from "../../support/party.ts";
import { playerNames, run, SIX } from "../../support/party.ts";
import { randomFrom } from "../seeded.ts";

const inMode = (party: Party, mode: string) =>
  run(party, "Ada", "pick-game", { gameId: "counting", mode });
const seatsOf = (party: Party) => party.sittings.at(-1)?.players.map(({ memberId }) => memberId);

describe("Picking a game with its mode", () => {
  it("deals the seats once, so that no bot is lost on the way", () => {
    const party = run(partyWithModes("Ada", "Ben"), "Ada", "pick-game", { gameId: "space-race" });
    const quidditch = { gameId: "quidditch", mode: "relay" };
    assert.ok(refusalOf(attempt(party, "Ada", "pick-game", quidditch)));
    const games = new Map(party.catalog);
    games.set("quidditch", {
      ...games.get("quidditch")!,
      modes: new Map([["relay", games.get("mower")!]]),
    });
    const withBot = run({ ...party, catalog: games }, "Ada", "add-bot");
    assert.equal(playerNames(run(withBot, "Ada", "pick-game", quidditch)).length, 3);
  });

  it("ends a knock-out only if the mode is another", () => {
    const party = run(partyWithModes(...SIX), "Ada", "start-knock-out");
    assert.ok(inMode(party, "classic").knockOut);
    assert.equal(inMode(party, "relay").knockOut, undefined);
  });

  it("names the mode in the history", () => {
    const party = finish(run(inMode(partyWithModes(...SIX), "relay"), "Ada", "start"), [0]);
    assert.equal(lobbyOf(party).history[0]?.mode, "relay");
  });
});

describe("The offer of a mode", () => {
  const offerTo = (people: number) =>
    lobbyOf(partyWithModes(...[...SIX, "Gus"].slice(0, people))).offer;

  it("is of the first that seats everybody, or else of the largest", () => {
    assert.equal(offerTo(2), undefined);
    assert.deepEqual(offerTo(3), { mode: "foursome", seatsEverybody: true });
    assert.deepEqual(offerTo(5), { mode: "relay", seatsEverybody: true });
    assert.deepEqual(offerTo(7), { mode: "relay", seatsEverybody: false });
  });

  it("changes nothing until it is taken", () => {
    const party = partyWithModes(...SIX);
    assert.equal(run(party, "Ada", "start").sittings[0]?.mode, undefined);
    assert.deepEqual(playerNames(inMode(party, "relay")), SIX);
    assert.equal(lobbyOf(inMode(party, "relay")).offer, undefined);
  });

  it("does not count those who want no seat, or can have none", () => {
    const party = run(partyWithModes("Ada", "Ben"), "Ada", "change-game", {
      gameId: "counting",
      minAge: "9",
    });
    join(party, "Cy", { playsNext: false });
    join(party, "Di", { age: "8" });
    join(party, "Ed");
    assert.equal(lobbyOf(run(party, "Ada", "swap-out", about(party, "Ed"))).offer, undefined);
  });

  it("is not made during a game or a knock-out", () => {
    for (const command of ["start", "start-knock-out"] as const) {
      assert.equal(lobbyOf(run(partyWithModes(...SIX), "Ada", command)).offer, undefined);
    }
  });
});

describe("Shuffling the teams", () => {
  const shuffled = (party: Party, seed = 0) =>
    accepted(attempt(party, "Ada", "shuffle-teams", {}, { random: randomFrom(`${seed}`) })).party;

  it("always gives other teams", () => {
    const party = inMode(partyWithModes(...SIX.slice(0, 4)), "relay");
    for (const seed of range(40)) {
      const { lineUp } = lobbyOf(shuffled(party, seed));
      const [ada, cy] = ["Ada", "Cy"].map((name) => lineUp.indexOf(about(party, name).memberId));
      assert.notEqual(ada! % 2, cy! % 2);
    }
  });

  it("seats the next matches as the lobby shows, with a newcomer last", () => {
    const party = shuffled(inMode(partyWithModes(...SIX.slice(0, 5)), "relay"));
    const lineUp = [...lobbyOf(party).lineUp, join(party, "Gus").id];
    assert.deepEqual(lobbyOf(party).lineUp, lineUp);
    const first = run(party, "Ada", "start");
    assert.deepEqual(seatsOf(first), lineUp);
    assert.deepEqual(seatsOf(run(finish(first, [0]), "Ada", "start")), lineUp);
  });

  it("leaves other games in joining order", () => {
    const party = shuffled(inMode(partyWithModes(...SIX), "relay"));
    const race = run(run(party, "Ada", "pick-game", { gameId: "space-race" }), "Ada", "start");
    assert.deepEqual(
      race.sittings[0]?.players.map(({ name }) => name),
      SIX,
    );
    assert.deepEqual(lobbyOf(race).lineUp, []);
  });

  it("is for the host, between the matches of a game with teams", () => {
    const party = inMode(partyWithModes(...SIX), "relay");
    const whyNot = (at: Party, who = "Ada") => refusalOf(attempt(at, who, "shuffle-teams")).code;
    assert.equal(whyNot(party, "Ben"), "host-only");
    assert.equal(whyNot(run(party, "Ada", "start")), "game-under-way");
    assert.equal(whyNot(inMode(party, "foursome")), "no-teams");
  });
});
