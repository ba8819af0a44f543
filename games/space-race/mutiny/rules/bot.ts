import { itemAt, range, strengthOf, sum } from "#kit/rules";
import type { Known, Random, Seat, Strength } from "#kit/rules";
import { FINISH } from "../../rules/board.ts";
import { homeNeeded, type CupView, type Fire, type MutinyOptions } from "./cup.ts";
import { bonusFor, courseOf, isHome, pointsOf, thrustOf, type Racer } from "./racer.ts";
import type { Aim, Hand } from "./volley.ts";

const PIPS = [1, 2, 3, 4, 5, 6];
/** Each total of two dice, and its chance. */
const THRUSTS = range(11).map((at) => ({ thrust: at + 2, chance: (6 - Math.abs(at - 5)) / 36 }));
/** About what a round of refuelling loses, in squares. */
const COST_OF_RUNNING_DRY = 7;

interface Situation {
  me: Racer;
  dice: readonly number[];
  /** Those who can still be hit, the best placed in the cup first. */
  rivals: readonly (Racer & { seat: Seat })[];
  random: Random;
}

const TACTICS = {
  easy: ({ dice, rivals, random }) => ({
    die: random.below(dice.length),
    target: random.pick(rivals).seat,
  }),

  /** Flies as if nobody would fire at it, and fires at one of the leaders. */
  medium: ({ me, dice, rivals, random }) => ({
    die: best(range(dice.length), (die) => worthOf(me, thrustOf(dice, die), 0)),
    target: random.pick(rivals.slice(0, homeNeeded(rivals.length))).seat,
  }),

  /** Expects to be hit, and weighs its own flight against the harm that its shot may do. */
  hard({ me, dice, rivals, random }) {
    const ahead = rivals.filter((rival) => pointsOf(rival) >= pointsOf(me)).length;
    const risk = rivals.length === 1 ? 1 : ahead === 0 ? 0.8 : 0.45;
    const threats = rivals.slice(0, 3);
    const plans = dice.map((pips, die) => {
      const thrust = thrustOf(dice, die);
      const ifHit = sum(PIPS.map((knock) => worthOf(me, thrust, knock))) / PIPS.length;
      const flight = risk * ifHit + (1 - risk) * worthOf(me, thrust, 0);
      // A little whim, or a table of these would all pick on the same rocket.
      const victim = best(threats, (rival) => harmTo(rival, pips) + random.below(3));
      return { die, target: victim.seat, worth: flight + harmTo(victim, pips) / rivals.length };
    });
    const { die, target } = best(plans, ({ worth }) => worth);
    return { die, target };
  },
} satisfies Record<Strength, (situation: Situation) => Aim>;

export function botAction(
  { racers }: CupView,
  seat: Seat,
  random: Random,
  { options, secret }: Known<MutinyOptions, Hand>,
): Fire {
  if (!secret) throw new Error("A seat that is due has dice");
  const others = racers
    .map((racer, at) => ({ ...racer, seat: at }))
    .filter((racer) => racer.seat !== seat && !isHome(racer));
  // Shuffled first, so that among equals no seat is picked on.
  const rivals = random.shuffle(others).toSorted((one, other) => pointsOf(other) - pointsOf(one));
  const situation = { me: itemAt(racers, seat), dice: secret.dice, rivals, random };
  return { kind: "fire", ...TACTICS[strengthOf(options.bots, seat)](situation) };
}

function worthOf(racer: Racer, thrust: number, knock: number): number {
  const { to, fuel } = courseOf(racer, thrust, knock);
  if (to === FINISH) return to + bonusFor(1);
  return fuel === 0 ? to - COST_OF_RUNNING_DRY : to;
}

function harmTo(rival: Racer, pips: number): number {
  const loss = (thrust: number): number => worthOf(rival, thrust, 0) - worthOf(rival, thrust, pips);
  return sum(THRUSTS.map(({ thrust, chance }) => chance * loss(thrust)));
}

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  const worths = items.map(worth);
  return itemAt(items, worths.indexOf(Math.max(...worths)));
}
