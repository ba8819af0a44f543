import { directionTo, itemAt, range, standingsOf, type Random, type Seat } from "#kit/rules";
import { BRAND_IDS, type BrandId } from "./brands.ts";
import { growLawn } from "./lawn.ts";
import { circuitOf, type Match } from "./state.ts";

/** Each seat's own choice, or else one of the brands that the fewest have. */
export function dealBrands(seats: number, chosen: string, random: Random): BrandId[] {
  const names = chosen.split(",");
  const brands = range(seats).map((seat) => BRAND_IDS.find((id) => id === names[seat]));
  const countOf = (id: BrandId): number => brands.filter((brand) => brand === id).length;
  return range(seats).map((seat) => {
    const fewest = Math.min(...BRAND_IDS.map(countOf));
    return (brands[seat] ??= random.pick(BRAND_IDS.filter((id) => countOf(id) === fewest)));
  });
}

/** Starts the next round's countdown, on a lawn that nobody has cut. */
export function lineUp(match: Match, random: Random): void {
  const hold = match.options.tuning.countdownTicks;
  const order = gridOrder(match, random);
  match.round++;
  match.phase = "countdown";
  match.goTick = match.tick + hold;
  match.lawn = growLawn();
  const { grid, line } = circuitOf(match);
  const way = directionTo(itemAt(line, 0), itemAt(line, 1));
  match.crafts = match.racers.map((racer, seat) => {
    const place = order.indexOf(seat);
    Object.assign(racer, { lap: 1, gate: 0, position: place + 1, isWrongWay: false });
    const { x, y } = itemAt(grid, place);
    const brand = BRAND_IDS.indexOf(racer.brand);
    return { x, y, vx: 0, vy: 0, hx: way.x, hy: way.y, brand, hold };
  });
}

/** The last in the standings has the pole. Before there are any, it is drawn. */
function gridOrder({ round, racers }: Match, random: Random): Seat[] {
  if (round === 0) return random.shuffle(range(racers.length));
  return standingsOf(racers)
    .map(({ competitor }) => competitor)
    .toReversed();
}
