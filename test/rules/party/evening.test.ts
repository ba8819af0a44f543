import assert from "node:assert/strict";
import { teamOf } from "../../../shared/kit/teams.ts";
import { range } from "../../../shared/lists.ts";
import { optionsOf } from "../../../shared/party/board-games.ts";
import { peopleOf, sittingUnderWay, type Party } from "../../../shared/party/party.ts";
import { balanceTeams, lineUpOf } from "../../../shared/party/teams.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import { about, attempt, audienceNames, boardOf, finish, join } from "../../support/party.ts";
import { lobbyOf, partyOf, partyWithModes, run, SIX, withAway } from "../../support/party.ts";
import { randomFrom } from "../seeded.ts";

const MINUTE = 60_000;
const crowdOf = (count: number) => partyOf("Ada", ...range(count - 1).map((at) => `Guest ${at}`));
const begin = (party: Party, minutes = 30) => run(party, "Ada", "start-evening", { minutes });
const eveningOf = (party: Party, now = 0) => lobbyOf(party, { now }).evening;
const tableOf = (party: Party) =>
  eveningOf(party).standings.map(({ place, name, points }) => `${place}. ${name} ${points}`);
const codeOf = (...tried: Parameters<typeof attempt>) => refusalOf(attempt(...tried)).code;

function allVote(before: Party, now = 0, gameId = eveningOf(before).choices[0]): Party {
  return peopleOf(before).reduce(
    (party, { name }) => accepted(attempt(party, name, "vote-game", { gameId }, { now })).party,
    before,
  );
}

function play(before: Party, winner: string, now = 0): Party {
  const party = allVote(before, now);
  return finish(party, [sittingUnderWay(party)!.players.findIndex(({ name }) => name === winner)]);
}

describe("An evening's choices", () => {
  it("are none until it starts, and then three in which all of ten have a seat", () => {
    assert.deepEqual(eveningOf(crowdOf(10)).choices, []);
    const party = begin(crowdOf(10));
    assert.equal(new Set(eveningOf(party).choices).size, 3);
    for (const gameId of eveningOf(party).choices) {
      assert.deepEqual(audienceNames(allVote(party, 0, gameId)), []);
    }
  });

  it("are fewer when fewer seat everybody", () => {
    assert.deepEqual(eveningOf(begin(crowdOf(13))).choices.toSorted(), [
      "lost-property",
      "yes-but",
    ]);
  });

  it("follow a child who comes late, and drop the votes for what no longer suits", () => {
    const three = begin(partyOf("Ada", "Ben", "Cy"));
    const gameId = eveningOf(three).choices.find((id) => id !== "space-race")!;
    const party = run(three, "Ada", "vote-game", { gameId });
    join(party, "Tot", { age: "6" });
    assert.deepEqual([eveningOf(party).choices, eveningOf(party).votes], [["space-race"], []]);
    assert.equal(eveningOf(run(party, "Tot", "play-next", { on: false })).choices.length, 3);
  });

  it("take turns at the modes of the one game that suits, if each seats everybody", () => {
    function modesPlayedBy(party: Party): string[] {
      join(party, "Tot", { age: "6" });
      let now = begin(party, 60);
      return range(3).map(() => {
        const [mode] = eveningOf(now).modes;
        now = play(now, "Tot");
        return mode!;
      });
    }
    assert.deepEqual(modesPlayedBy(crowdOf(3)), ["mutiny", "classic", "mutiny"]);
    assert.deepEqual(modesPlayedBy(crowdOf(6)), ["mutiny", "mutiny", "mutiny"]);
  });

  it("count bots towards a game's minimum, and never have a score sheet", () => {
    assert.deepEqual(eveningOf(begin(partyOf("Ada"))).choices, ["blackjack"]);
    const child = partyOf();
    join(child, "Ada", { age: "8" });
    assert.equal(codeOf(child, "Ada", "start-evening", { minutes: 30 }), "no-game-suits");
    const { choices } = eveningOf(begin(run(child, "Ada", "add-bot")));
    assert.deepEqual(choices.toSorted(), ["mower", "quidditch", "space-race"]);
  });

  it("show all six games in two votes", () => {
    const party = begin(partyOf(...SIX), 60);
    const offered = [party, play(party, "Ada")].flatMap((it) => eveningOf(it).choices);
    assert.equal(new Set(offered).size, 6);
  });

  it("offer no game again while three have not been played", () => {
    let party = begin(partyOf(...SIX), 60);
    for (const _ of range(3)) party = play(party, "Ada");
    const all = [...party.evening!.played, ...eveningOf(party).choices];
    assert.equal(new Set(all).size, 6);
  });
});

describe("An evening's vote", () => {
  it("starts the most wanted game once all who are there have voted, by their latest votes", () => {
    let party = withAway(begin(partyOf("Ada", "Ben", "Cy", "Di")), "Di");
    const [first = "", second = ""] = eveningOf(party).choices;
    party = run(party, "Ada", "vote-game", { gameId: first });
    party = run(party, "Ben", "vote-game", { gameId: first });
    party = run(party, "Ben", "vote-game", { gameId: second });
    assert.equal(sittingUnderWay(party), undefined);
    party = run(party, "Cy", "vote-game", { gameId: second });
    assert.deepEqual([sittingUnderWay(party)?.gameId, eveningOf(party).choices], [second, []]);
    assert.equal(codeOf(party, "Di", "vote-game", { gameId: second }), "vote-closed");
  });

  it("takes only a game on offer, and is not the host's to overrule", () => {
    const party = begin(partyOf(...SIX));
    assert.equal(codeOf(party, "Ben", "vote-game", { gameId: "mower-scores" }), "not-a-choice");
    for (const command of ["start", "pick-game", "start-knock-out", "start-evening"] as const) {
      assert.equal(codeOf(party, "Ada", command, { gameId: "mower", minutes: 30 }), "evening-on");
    }
  });

  it("gives a game of prompts the language in which the evening was started", () => {
    const party = run(crowdOf(13), "Ada", "start-evening", { minutes: "60", language: "sv" });
    assert.equal(optionsOf(allVote(party)).language, "sv");
  });
});

describe("An evening", () => {
  const three = () => partyOf("Ada", "Ben", "Cy");

  it("lasts 30, 60 or 90 minutes, and is the host's to start", () => {
    assert.equal(codeOf(three(), "Ada", "start-evening", { minutes: 45 }), "not-a-choice");
    assert.equal(codeOf(three(), "Ben", "start-evening", { minutes: 30 }), "host-only");
    assert.equal(eveningOf(begin(three(), 90), 20 * MINUTE).minutesLeft, 70);
  });

  it("has its finale as time runs out, counts that double, and is then over", () => {
    let party = play(begin(three()), "Ada");
    assert.equal(eveningOf(party).isFinale, false);
    party = play(party, "Ada", 15 * MINUTE);
    assert.equal(eveningOf(party).isFinale, true);
    party = play(party, "Ben", 24 * MINUTE);
    assert.deepEqual(tableOf(party).toSorted(), ["1. Ada 6", "1. Ben 6", "3. Cy 0"]);
    assert.deepEqual(boardOf(party).toSorted(), tableOf(party).toSorted());
    assert.deepEqual([eveningOf(party).status, eveningOf(party).choices], ["over", []]);
    assert.equal(eveningOf(run(party, "Ada", "start")).status, "off");
  });

  it("has at most one game for every five minutes", () => {
    let party = begin(three());
    for (const _ of range(6)) party = play(party, "Cy");
    assert.deepEqual([eveningOf(party).status, tableOf(party)[0]], ["over", "1. Cy 21"]);
  });

  it("starts from nothing, whatever was won before", () => {
    const party = play(begin(finish(run(three(), "Ada", "start"), [0])), "Ben");
    assert.deepEqual(tableOf(party).toSorted(), ["1. Ben 3", "2. Ada 0", "2. Cy 0"]);
  });

  it("keeps its finale through a reset, and votes again if that is ended early", () => {
    const finale = allVote(play(begin(three()), "Ada", 20 * MINUTE));
    const matchId = sittingUnderWay(finale)!.id;
    const reset = finish(run(finale, "Ada", "reset-match", { matchId }), [1]);
    assert.match(tableOf(reset)[0]!, /^1\. \w+ (6|9)$/);
    const { status, isFinale, choices } = eveningOf(run(finale, "Ada", "end-match", { matchId }));
    assert.deepEqual([status, isFinale, choices.length], ["on", true, 3]);
  });

  it("stops its clock in a pause, and counts no game that is started then", () => {
    let party = run(begin(three()), "Ada", "pause-evening", { on: true });
    assert.deepEqual(eveningOf(party).choices, []);
    party = finish(run(party, "Ada", "start"), [0]);
    const later = { now: 100 * MINUTE };
    party = accepted(attempt(party, "Ada", "pause-evening", { on: false }, later)).party;
    const { minutesLeft, played, choices } = eveningOf(party, later.now);
    assert.deepEqual([minutesLeft, played, choices.length], [30, 0, 3]);
  });

  it("crowns its leader when it is ended, which a game under way does not change", () => {
    const party = finish(run(allVote(play(begin(three()), "Cy")), "Ada", "end-evening"), [0]);
    assert.deepEqual([eveningOf(party).status, tableOf(party)[0]], ["over", "1. Cy 3"]);
    assert.equal(eveningOf(run(party, "Ada", "end-evening")).status, "off");
    assert.equal(eveningOf(run(begin(three()), "Ada", "end-evening")).status, "off");
  });

  it("gives a namesake their points back", () => {
    let party = run(play(begin(three()), "Cy"), "Cy", "leave");
    join(party, "Cy");
    party = run(party, "Ada", "answer-namesake", { ...about(party, "Cy"), approve: true });
    assert.deepEqual(tableOf(party).toSorted(), ["1. Cy 3", "2. Ada 0", "2. Ben 0"]);
  });

  it("balances teams by their points", () => {
    const party = run(partyWithModes(...SIX), "Ada", "set-option", { key: "mode", value: "relay" });
    const points = [9, 6, 6, 3, 0, 0];
    const scores = party.members.map(({ id: memberId, name, badge }, at) => {
      return { memberId, name, badge, points: points[at]! };
    });
    balanceTeams(party, scores, randomFrom("teams"));
    const totals = [0, 0];
    lineUpOf(party).forEach(
      ({ name }, seat) => (totals[teamOf(seat)]! += points[SIX.indexOf(name)]!),
    );
    assert.deepEqual(totals, [12, 12]);
  });
});
