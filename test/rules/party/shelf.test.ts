import assert from "node:assert/strict";
import { range } from "../../../shared/lists.ts";
import { pickedGame } from "../../../shared/party/board-games.ts";
import type { Party } from "../../../shared/party/party.ts";
import { accepted, refusalOf, sentenceOf } from "../../support/outcomes.ts";
import {
  attempt,
  join,
  lobbyOf,
  memberNamed,
  partyOf,
  PICTIONARY,
  playerNames,
  playTableTop,
  run,
  withTableTop,
} from "../../support/party.ts";

const bring = (typed: object) =>
  attempt(partyOf("Ada", "Ben"), "Ben", "bring-game", { ...PICTIONARY, ...typed });
const bensGame = () => withTableTop(partyOf("Ada", "Ben"), "Ben");
const change = (party: Party, who: string, typed: object) =>
  attempt(party, who, "change-game", { gameId: party.gameId, ...typed });

describe("Bringing a table-top game", () => {
  it("puts it on the shelf as the bringer's, without picking it", () => {
    const { party, remark } = accepted(bring({}));
    assert.deepEqual(lobbyOf(party).games.at(-1), {
      id: party.tableTops[0]?.id,
      title: "Pictionary",
      ownerId: memberNamed(party, "Ben").id,
      minAge: 8,
      minutes: 30,
      minPlayers: 2,
      maxPlayers: 4,
      rating: 75.5,
      hasTurnTimer: false,
      hasBots: false,
      modes: [],
      mode: "classic",
      hasPhases: false,
      hasTeams: false,
      hasWorks: false,
      leavesOut: 0,
    });
    assert.deepEqual([party.gameId, remark], ["space-race", undefined]);
  });

  for (const [typed, rating] of [
    ["0", 0],
    ["-0", 0],
    ["100", 100],
    ["75,5", 75.5],
    [" 75.5 % ", 75.5],
    ["８０", 80],
    [".5", 0.5],
  ] as const) {
    it(`reads the rating "${typed}" as ${rating}`, () => {
      const { party, remark } = accepted(bring({ rating: typed }));
      assert.deepEqual([party.tableTops[0]?.rating, remark], [rating, undefined]);
    });
  }

  for (const rating of ["-1", "−0.1", "100.01", "9".repeat(400)]) {
    it(`sets the rating ${rating.slice(0, 8)} to 0, and says so`, () => {
      const { party, remark } = accepted(bring({ rating }));
      assert.equal(sentenceOf({ refusal: remark }), "Rating percentage not valid. Setting to 0.");
      assert.equal(party.tableTops[0]?.rating, 0);
    });
  }

  it("refuses a rating that is not a number", () => {
    for (const rating of ["", "great", "NaN", "1e2", "4/5"]) {
      assert.equal(sentenceOf(bring({ rating })), "Rating percentage not valid.");
    }
  });

  it("refuses nonsense with the cause and the field", () => {
    for (const [field, typed, cause] of [
      ["minPlayers", "5", /minimum of players cannot be above the maximum/],
      ["minPlayers", "0", /minimum of players .* 1 to 50/],
      ["maxPlayers", "51", /maximum of players .* 1 to 50/],
      ["minAge", "-3", /minimum age/],
      ["minutes", "0", /duration/],
      ["title", " ", /title/],
    ] as const) {
      const outcome = bring({ [field]: typed });
      assert.match(sentenceOf(outcome), cause);
      assert.equal(Reflect.get(refusalOf(outcome), "field"), field);
    }
  });

  it("refuses a title that is already here, and a game too many", () => {
    const again = { ...PICTIONARY, title: " PICTIONARY" };
    assert.equal(
      refusalOf(attempt(bensGame(), "Ada", "bring-game", again)).code,
      "game-already-here",
    );
    const full = range(30).reduce(
      (party, at) => withTableTop(party, "Ada", { title: `Game ${at}` }),
      partyOf("Ada"),
    );
    assert.deepEqual(refusalOf(attempt(full, "Ada", "bring-game", again)), {
      code: "enough-games",
      limit: 30,
    });
  });

  it("seats up to 50", () => {
    const crowd = partyOf(...range(51).map((number) => `Guest ${number}`));
    const party = withTableTop(crowd, "Guest 0", { minPlayers: "50", maxPlayers: "50" });
    assert.equal(playTableTop(party).sittings[0]?.players.length, 50);
  });
});

describe("A game's owner", () => {
  it("changes its minimum age, duration and rating, and leaves the rest", () => {
    const before = bensGame();
    const { party } = accepted(
      change(before, "Ben", { minAge: "12", minutes: "45", rating: "100" }),
    );
    assert.deepEqual(pickedGame(party), {
      ...pickedGame(before),
      minAge: 12,
      minutes: 45,
      rating: 100,
    });
  });

  it("is refused a rating outside 0 to 100, and the old one stays", () => {
    const party = bensGame();
    for (const rating of ["-1", "100.1"]) {
      assert.equal(sentenceOf(change(party, "Ben", { rating })), "Rating percentage not valid.");
    }
    assert.equal(pickedGame(party).rating, 75.5);
  });

  it("seats and unseats a child by changing the minimum age", () => {
    const before = bensGame();
    join(before, "Kid", { age: "7" });
    const { party } = accepted(change(before, "Ben", { minAge: "7" }));
    assert.deepEqual(playerNames(party), ["Ada", "Ben", "Kid"]);
    assert.deepEqual(playerNames(accepted(change(party, "Ben", { minAge: "8" })).party), [
      "Ada",
      "Ben",
    ]);
  });

  it("is the only one who may change it or take it back, and not while it is played", () => {
    const party = bensGame();
    const game = { gameId: party.gameId };
    for (const command of ["change-game", "take-back-game"] as const) {
      assert.equal(refusalOf(attempt(party, "Ada", command, game)).code, "not-your-game");
      assert.equal(
        refusalOf(attempt(run(party, "Ada", "start"), "Ben", command, game)).code,
        "game-under-way",
      );
    }
  });

  it("is the host for a built-in game, whose changes stay in that party", () => {
    const { party } = accepted(change(partyOf("Ada", "Ben"), "Ada", { minAge: "18" }));
    assert.deepEqual([pickedGame(party).minAge, pickedGame(partyOf("Zed")).minAge], [18, 5]);
    assert.equal(refusalOf(change(party, "Ben", { minAge: "5" })).code, "not-your-game");
    assert.equal(
      refusalOf(attempt(party, "Ada", "take-back-game", { gameId: "space-race" })).code,
      "no-such-game",
    );
  });

  it("leaves it to the host by going home", () => {
    const party = run(bensGame(), "Ben", "leave");
    assert.equal(pickedGame(party).ownerId, party.hostId);
  });

  it("takes it back, which picks Space Race and keeps it among the games played", () => {
    const played = playTableTop(bensGame(), "Ben");
    const { gameId, history } = lobbyOf(
      run(played, "Ben", "take-back-game", { gameId: played.gameId }),
    );
    assert.deepEqual([gameId, history[0]?.title], ["space-race", "Pictionary"]);
  });
});
