import {
  itemAt,
  lengthOf,
  NO_INPUT,
  slide,
  stickOf,
  TICK,
  type Input,
  type Point,
} from "#kit/rules";
import { BRAND_IDS, type Brand } from "./brands.ts";
import type { Circuit, Grounds } from "./circuit.ts";
import { isMuddy, wallsNear } from "./ground.ts";
import type { Handling } from "./handling.ts";
import { isCutAt } from "./lawn.ts";
import type { Tuning } from "./options.ts";
import type { MowerCraft } from "./schema.ts";

const PARKED = [NO_INPUT];

export type Driven = Omit<MowerCraft, "brand">;

/** A racer's drive for one tick, on the server and in the client's prediction alike. */
export function moveMower(
  mower: MowerCraft,
  inputs: readonly Input[],
  lawn: readonly number[],
  circuit: Circuit,
  tuning: Tuning,
): number {
  const brand = tuning.brands[itemAt(BRAND_IDS, mower.brand)];
  const grass = (): number => grassAhead(mower, lawn, brand, tuning);
  return drive(mower, inputs, brand, grass, circuit, tuning);
}

/**
 * Any mower's drive for one tick.
 * @param grass the share of its top speed that the grass allows, once it has turned
 * @returns how much speed it lost to whatever it hit
 */
export function drive(
  mower: Driven,
  inputs: readonly Input[],
  brand: Brand,
  grass: () => number,
  grounds: Grounds,
  tuning: Handling,
): number {
  const isHeld = mower.hold > 0;
  if (isHeld) mower.hold--;
  let impact = 0;
  for (const input of isHeld ? PARKED : inputs) {
    const throttle = obey(mower, stickOf(input), tuning);
    const footing = isMuddy(grounds, mower) ? tuning.mud : grass();
    roll(mower, throttle * brand.topSpeed * footing, brand, tuning);
    impact = Math.max(impact, travel(mower, grounds, tuning));
  }
  return impact;
}

/**
 * Turns the mower towards the stick.
 * @returns the throttle, which is below 0 while the stick points behind it
 */
function obey(mower: Driven, stick: Point, tuning: Handling): number {
  const push = lengthOf(stick.x, stick.y);
  if (push === 0) return 0;
  const { hx, hy } = mower;
  const ahead = (stick.x * hx + stick.y * hy) / push;
  const aside = (stick.y * hx - stick.x * hy) / push;
  const isNearlyThere = ahead > 0 && Math.abs(aside) < tuning.turnRate;
  // Dead astern it always turns right, so that a heading rounded on the wire turns the same way.
  const turn = isNearlyThere ? aside : aside < -0.01 ? -tuning.turnRate : tuning.turnRate;
  const length = lengthOf(hx - hy * turn, hy + hx * turn) || 1;
  mower.hx = (hx - hy * turn) / length;
  mower.hy = (hy + hx * turn) / length;
  return ahead < tuning.reverseBelow ? -push * tuning.reversePace : push;
}

/** The share of its top speed that the grass allows. What is under the blade is always cut. */
function grassAhead(
  { x, y, vx, vy, hx, hy }: MowerCraft,
  lawn: readonly number[],
  { longGrass }: Brand,
  { feelAhead }: Tuning,
): number {
  const speed = lengthOf(vx, vy);
  const dx = speed > 0 ? vx / speed : hx;
  const dy = speed > 0 ? vy / speed : hy;
  return isCutAt(lawn, x + dx * feelAhead, y + dy * feelAhead) ? 1 : longGrass;
}

function roll(mower: Driven, wanted: number, { grip }: Brand, tuning: Handling): void {
  const { vx, vy, hx, hy } = mower;
  const rolling = vx * hx + vy * hy;
  const isBraking = wanted * rolling < rolling * rolling;
  const forward = rolling + (wanted - rolling) * (isBraking ? tuning.braking : tuning.pickUp);
  const sideways = (vy * hx - vx * hy) * (1 - grip);
  const isAtRest = wanted === 0 && lengthOf(forward, sideways) < tuning.restSpeed;
  mower.vx = isAtRest ? 0 : hx * forward - hy * sideways;
  mower.vy = isAtRest ? 0 : hy * forward + hx * sideways;
}

function travel(mower: Driven, grounds: Grounds, { hull }: Handling): number {
  const { vx, vy } = mower;
  slide(mower, { x: vx * TICK, y: vy * TICK }, hull, wallsNear(grounds, mower));
  return lengthOf(mower.vx - vx, mower.vy - vy);
}
