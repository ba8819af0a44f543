import { distance, itemAt, teamOf, type Input, type Random, type Seat } from "#kit/rules";
import { knockBack } from "../../rules/contacts.ts";
import type { Flyer } from "../../rules/state.ts";
import { takeAim } from "./aiming.ts";
import type { BeatersEvent } from "./events.ts";
import type { BeatersView } from "./schema.ts";
import { coolDownFor, rivalsOf } from "./sides.ts";
import type { Match } from "./state.ts";

export function canSwing(
  { phase, tick, steerers, players }: Pick<BeatersView, "phase" | "tick" | "steerers" | "players">,
  seat: Seat,
): boolean {
  return phase === "flying" && !steerers.includes(seat) && tick >= itemAt(players, seat).readyTick;
}

/** Before anything moves, so that the house aims by just what a bot would have seen. */
export function swing(match: Match, inputs: readonly (readonly Input[])[], random: Random): void {
  const { tick, seats, players, seekers, options } = match;
  players.forEach((player, seat) => {
    if (!canSwing(match, seat)) return;
    const input = seat < seats ? inputs[seat]?.[0] : takeAim(seat, seekers, options, random);
    if (!input?.tap) return;
    player.x = input.tap.x;
    player.y = input.tap.y;
    player.landTick = tick + options.tuning.warningTicks;
    player.readyTick = tick + coolDownFor(players.length, options.tuning);
  });
}

/** A bludger knows no sides, and a hit always scores for the rivals of whoever is hit. */
export function landBludgers(match: Match, events: BeatersEvent[]): void {
  const { tick, seekers, steerers, sides, players } = match;
  const { tuning } = match.options;
  seekers.forEach((seeker, team) => {
    const by = seeker.isImmune ? undefined : strikerOf(seeker, match);
    if (by === undefined) return;
    const seat = itemAt(steerers, team);
    const beater = itemAt(players, by);
    knockBack(seeker, beater, tuning);
    seeker.isImmune = true;
    if (teamOf(by) === team) beater.ownGoals++;
    else beater.hits++;
    itemAt(sides, rivalsOf(seat)).score += tuning.hitPoints;
    Object.assign(itemAt(sides, team), { struckBy: by, struckTick: tick });
    events.push({ kind: "struck", seat, by });
  });
}

/** Of bludgers that land on a seeker together, the nearest counts. */
function strikerOf(seeker: Flyer, { tick, players, options }: Match): Seat | undefined {
  let striker: Seat | undefined;
  let nearest = options.tuning.blastReach;
  players.forEach((player, seat) => {
    if (player.landTick !== tick || distance(player, seeker) >= nearest) return;
    striker = seat;
    nearest = distance(player, seeker);
  });
  return striker;
}
