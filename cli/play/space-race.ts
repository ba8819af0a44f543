import { FINISH } from "../../shared/games/space-race/board.ts";
import { spaceRace } from "../../shared/games/space-race/index.ts";
import { apply, result, setUp } from "../../shared/games/space-race/rules.ts";
import type { Race, SpaceRaceOptions } from "../../shared/games/space-race/rules.ts";
import { itemAt } from "../../shared/lists.ts";
import type { Random } from "../../shared/match/random.ts";
import { isRefused } from "../../shared/refusal.ts";
import { tellSpaceRace } from "../../shared/text/tell/space-race.ts";
import { parseCount } from "../../shared/typed/numbers.ts";
import { columns } from "../terminal.ts";
import type { Console } from "./console.ts";

const FLIGHT_PAUSE_MS = 350;

export async function playSpaceRace(
  io: Console,
  chosen: Partial<SpaceRaceOptions>,
  random: Random,
): Promise<void> {
  const { title, blurb, howToPlay } = io.text.games["space-race"];
  const { race: words } = io.words;
  const { minPlayers: min, maxPlayers: max } = spaceRace.box;
  const options = spaceRace.resolveOptions({ ...chosen, singleStep: false });
  io.say(io.paint("yellow", title), blurb, ...howToPlay, "");

  do {
    const players = await io.ask<number>(words.howMany(min, max), (typed) => {
      const count = parseCount(typed, "players", { min, max });
      return isRefused(count) ? { wrong: words.wrongCount(min, max) } : count;
    });
    const race = setUp(players, options);
    while (!result(race)) await playRound(io, race, random);
    tellResult(io, race);
  } while (["y", words.yes].includes((await io.read(words.again)).toLowerCase()));
  io.say(words.goodbye);
}

async function playRound(io: Console, race: Race, random: Random): Promise<void> {
  const { race: words } = io.words;
  const game = io.text.games["space-race"];
  io.say();
  await io.read(words.playRound(race.round));
  for (const event of apply(race, 0, { kind: "roll" }, random)) {
    if (event.kind !== "flight") continue;
    // At the Finish and with an empty tank, the usual sentence leaves out the fuel.
    const fuel = event.to === FINISH || event.fuel === 0 ? ` ${game.fuelLeft(event.fuel)}` : "";
    io.say(tellSpaceRace(game, event, words.names) + fuel);
    await io.pause(FLIGHT_PAUSE_MS);
  }
  for (const [seat, { square, fuel }] of race.rockets.entries()) {
    if (fuel === 0 && square !== FINISH)
      io.say(io.paint("red", words.ranDry(itemAt(words.names, seat))));
  }
}

function tellResult(io: Console, race: Race): void {
  const { names } = io.words.race;
  const { lobby, match, games } = io.text;
  const winners = result(race)?.winners.map((seat) => itemAt(names, seat)) ?? [];
  const rows = race.rockets.map(({ square, fuel }, seat) => [
    itemAt(names, seat),
    `${square}`,
    `${fuel}`,
  ]);
  const headings = [match.name, games["space-race"].square, games["space-race"].fuel];
  io.say(
    "",
    io.paint("green", lobby.winners(winners)),
    columns([headings, ...rows], ["left", "right", "right"]),
    "",
  );
}
