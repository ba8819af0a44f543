import { itemAt, type Team } from "#kit/rules";
import { common, sentencesOf } from "#kit/screen";
import { words as classic } from "../../screen/words.ts";
import type { TurfEvent } from "../rules/events.ts";
import { leaderOf } from "../rules/state.ts";
import type en from "../text/en.ts";

export const words = sentencesOf<typeof en>("mower/turf-war");

export function teamName(team: Team): string {
  return itemAt(words.teams, team);
}

export function percent(thousandths: number, decimals: number): string {
  return common.format.percent(thousandths / 1000, decimals);
}

/** A point is one part in a hundred of a lawn. */
export function points(thousandths: number): string {
  return common.format.number(thousandths / 10, 1);
}

export function verdictOn(shares: readonly number[]): string {
  const leader = leaderOf(shares);
  return leader === undefined ? words.level : words.takesRound(teamName(leader));
}

export function tell(event: TurfEvent, names: readonly string[]): string {
  const nameOf = (mower: number): string => names[mower] ?? words.robot;
  switch (event.kind) {
    case "round":
      return classic.round(event.round);
    case "go":
      return classic.go;
    case "ram":
      return words.rammed(nameOf(event.mower), nameOf(event.victim));
    case "prize":
      return words.took[event.prize](nameOf(event.mower));
    case "hurry":
      return words.hurry;
    case "time":
      return words.time;
    case "verdict": {
      const best = words.mowedMost(event.best.map(nameOf), words.area(event.most));
      return `${verdictOn(event.shares)} ${best}`;
    }
  }
}
