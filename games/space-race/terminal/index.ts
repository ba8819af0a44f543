import {
  defineTerminal,
  isRefused,
  itemAt,
  parseCount,
  type Random,
  type Terminal,
} from "#kit/rules";
import { FINISH } from "../rules/board.ts";
import spaceRace from "../rules/index.ts";
import { apply, result, setUp } from "../rules/rules.ts";
import type { Race, SpaceRaceOptions } from "../rules/rules.ts";
import { tellSpaceRace } from "../text/tell.ts";
import type sentences from "../text/en.ts";
import { en } from "./en.ts";
import { sv } from "./sv.ts";

type Console = Terminal<typeof sentences, typeof en>;

const FLIGHT_PAUSE_MS = 350;

export default defineTerminal({ prompts: { en, sv }, play });

async function play(io: Console, chosen: Partial<SpaceRaceOptions>, random: Random): Promise<void> {
  const { title, blurb, howToPlay } = io.words;
  const words = io.prompts;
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
  const words = io.prompts;
  const game = io.words;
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
  const { names } = io.prompts;
  const winners = result(race)?.winners.map((seat) => itemAt(names, seat)) ?? [];
  const rows = race.rockets.map(({ square, fuel }, seat) => [
    itemAt(names, seat),
    `${square}`,
    `${fuel}`,
  ]);
  const headings = [io.common.name, io.words.square, io.words.fuel];
  io.say(
    "",
    io.paint("green", io.common.winners(winners)),
    io.columns([headings, ...rows], ["left", "right", "right"]),
    "",
  );
}
