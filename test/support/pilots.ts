/** Simulated players of a live game, who steer through the helm as a page does. */
import { aids as mowerAids } from "../../games/mower/screen/aids.ts";
import { aids as turfAids } from "../../games/mower/turf-war/screen/aids.ts";
import { aids as beatersAids } from "../../games/quidditch/beaters/screen/aids.ts";
import { aids as quidditchAids } from "../../games/quidditch/screen/aids.ts";
import mower from "../../games/mower/rules/index.ts";
import turfWar from "../../games/mower/turf-war/rules/index.ts";
import beaters from "../../games/quidditch/beaters/rules/index.ts";
import quidditch from "../../games/quidditch/rules/index.ts";
import type { LiveGame, LiveView } from "../../shared/kit/contract.ts";
import type { Options as AnyOptions } from "../../shared/kit/options.ts";
import type { GameEvent } from "../../shared/kit/events.ts";
import { Helm, type Aids, type Steering } from "../../client/helm.ts";
import { inputFor, NO_INPUT, stickOf, type Input } from "../../shared/kit/live/input.ts";
import { sum } from "../../shared/lists.ts";
import { randomFrom } from "../rules/seeded.ts";

/**
 * Each wants to go where the hard bot would, `late` ticks ago, and is out by up to `wobble` radians.
 * Every four seconds it freezes for `lapse` ticks.
 */
const HANDS = {
  good: { late: 0, wobble: 0, lapse: 0 },
  clumsy: { late: 12, wobble: 0.7, lapse: 60 },
};
const LAPSE_EVERY = 240;
const WOBBLE_TICKS = 20;
/** With two buttons, it presses one while it is heading further off than this, in radians. */
const SLACK = 0.3;

export interface Player extends Steering {
  hand: keyof typeof HANDS;
}

/** Seat 0's figure in a seeded match against a medium bot. */
type Trial = (player: Player, seed: number) => number;

/** Seconds for two rounds, with any penalty. */
export const raceSeconds: Trial = trialOf(
  mower,
  mowerAids,
  { rounds: 2 },
  ({ racers }) => sum(racers[0]!.times) / 1000,
);
/** Per cent of the lawn, over three rounds. */
export const lawnShare: Trial = trialOf(
  turfWar,
  turfAids,
  { seconds: 20 },
  ({ verdicts }) => sum(verdicts.map(({ shares }) => shares[0]!)) / 30,
);
export const snitchesCaught: Trial = trialOf(
  quidditch,
  quidditchAids,
  {},
  ({ cards }) => cards.filter(({ catcher }) => catcher === 0).length,
);
export const snitchesAmongBeaters: Trial = trialOf(
  beaters,
  beatersAids,
  { firstLevel: 3, lastLevel: 4 },
  ({ players }) => players[0]!.catches,
);

function trialOf<Options extends AnyOptions, State, View extends LiveView, Event extends GameEvent>(
  game: LiveGame<Options, State, View, Event>,
  aids: Aids<NoInfer<Options>, NoInfer<View>>,
  chosen: Partial<NoInfer<Options>>,
  figureOf: (view: View) => number,
): Trial {
  return (player, seed) => {
    const [random, luck] = [randomFrom(`match ${seed}`), randomFrom(`hands ${seed}`)];
    const options = game.resolveOptions({ ...chosen, bots: "hard,medium" });
    const state = game.setUp(2, options, random);
    const [mind, rival] = [game.makeBot!(options, 0, luck), game.makeBot!(options, 1, luck)];
    const helm = new Helm(aids, options, 0);
    const hand = HANDS[player.hand];
    const wishes: Input[] = [];
    let error = 0;
    let held = NO_INPUT;
    while (!game.result(state)) {
      const view = game.view(state);
      const craft = view.crafts[0]!;
      wishes.push(mind(view));
      if (view.tick % LAPSE_EVERY >= hand.lapse) {
        if (view.tick % WOBBLE_TICKS === 0) error = (hand.wobble * (luck.below(201) - 100)) / 100;
        held = turned(wishes.at(-1 - hand.late) ?? NO_INPUT, error);
        if (player.hasButtons) held = buttonFor(held, craft);
      }
      game.step(state, [[helm.steer(held, player, craft, view)], [rival(view)]], random);
    }
    return figureOf(game.view(state));
  };
}

function turned(input: Input, angle: number): Input {
  const { x, y } = stickOf(input);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return angle === 0 ? input : inputFor(x * cos - y * sin, y * cos + x * sin, input.boost);
}

function buttonFor({ x, y }: Input, craft: object): Input {
  const { hx, hy } = craft as { hx: number; hy: number };
  const off = x === 0 && y === 0 ? 0 : Math.atan2(y * hx - x * hy, x * hx + y * hy);
  return Math.abs(off) > SLACK ? inputFor(Math.sign(off), 0, false) : NO_INPUT;
}
