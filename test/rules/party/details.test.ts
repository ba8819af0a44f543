import assert from "node:assert/strict";
import { makeParty, type Party } from "../../../shared/party/party.ts";
import { en } from "../../../shared/text/en/index.ts";
import { tellDetails } from "../../../shared/text/details.ts";
import { catalog, englishOf } from "../../support/catalog.ts";
import { join, lobbyOf, partyOf, playTableTop, run, withTableTop } from "../../support/party.ts";

const titleOf = ({ tableTops, gameId }: Party) =>
  tableTops.find(({ id }) => id === gameId)?.title ?? englishOf(gameId).title;
const linesOf = (party: Party) => tellDetails(en, lobbyOf(party), titleOf(party)).split("\n");
const lastLine = (party: Party) => linesOf(party).at(-1);

function gathering(): Party {
  const party = makeParty(catalog, "party", "BCDFG", "Friends Gathering");
  for (const name of ["Ioannis", "Adrian"]) join(party, name);
  const fed = run(party, "Adrian", "add-snack", { description: "Fruit salad", cost: "3" });
  return withTableTop(fed, "Ioannis", { maxPlayers: "2" });
}

describe("Copy details", () => {
  it("gives exactly these lines, with those who played rather than those who play next", () => {
    const party = gathering();
    join(party, "Next");
    assert.deepEqual(linesOf(playTableTop(party, "Ioannis")), [
      "Theme: Friends Gathering",
      "Board game: Pictionary",
      "Players:",
      "Ioannis",
      "Adrian",
      "Snacks:",
      "Fruit salad provided by Adrian",
      "The winner is Ioannis!",
    ]);
  });

  it("keeps the headings of empty lists", () => {
    assert.deepEqual(linesOf(run(partyOf("Ada"), "Ada", "play-next", { on: false })), [
      "Theme: Game Night",
      "Board game: Space Race",
      "Players:",
      "Snacks:",
      "No winner yet!",
    ]);
  });

  it("tells of a shared win, and of none", () => {
    assert.equal(
      lastLine(playTableTop(gathering(), "Ioannis", "Adrian")),
      "The winners are Ioannis and Adrian!",
    );
    assert.equal(lastLine(playTableTop(gathering())), "Nobody won!");
  });

  it("has no winner again once another game is picked or started", () => {
    const party = playTableTop(gathering(), "Adrian");
    assert.equal(
      lastLine(run(party, "Ioannis", "pick-game", { gameId: "space-race" })),
      "No winner yet!",
    );
    assert.equal(lastLine(run(party, "Ioannis", "start")), "No winner yet!");
    assert.equal(
      lastLine(run(party, "Ioannis", "pick-game", { gameId: party.gameId })),
      "The winner is Adrian!",
    );
  });
});
