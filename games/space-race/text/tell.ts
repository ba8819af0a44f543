import { itemAt } from "#kit/rules";
import { FINISH } from "../rules/board.ts";
import type { Flight, SpaceRaceEvent } from "../rules/events.ts";
import type en from "./en.ts";

type Words = typeof en;

export function tellSpaceRace(
  words: Words,
  event: SpaceRaceEvent,
  names: readonly string[],
): string {
  if (event.kind === "round") return words.round(event.round);
  const roll = words.rolled(itemAt(names, event.seat), event.dice, event.landed);
  return [roll, ...tellJump(words, event), tellOutcome(words, event)].join(" ");
}

function tellJump(words: Words, { landed, to }: Flight): string[] {
  if (to === landed) return [];
  return [to > landed ? words.wormhole(to) : words.blackHole(to)];
}

function tellOutcome(words: Words, { to, fuel }: Flight): string {
  if (to === FINISH) return words.finished;
  return fuel === 0 ? words.ranDry : words.fuelLeft(fuel);
}
