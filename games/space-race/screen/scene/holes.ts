import { range } from "#kit/rules";
import {
  circle,
  faded,
  fill,
  glow,
  ORIGIN,
  radiate,
  stroke,
  TURN,
  WHITE,
  type Brush,
  type Easel,
} from "#kit/screen";
import { Container, Sprite } from "pixi.js";
import { JUMPS } from "../../rules/board.ts";
import { middleOf, type Layout } from "./layout.ts";
import { BLACK_HOLE, WORMHOLE } from "./palette.ts";

const SIZE = { width: 124, height: 124 } as const;
/** In radians a second. */
const SPIN = { wormhole: 1.8, blackHole: -1.1 } as const;

/** The wormholes and black holes, swirling. */
export class Holes {
  readonly view: Container = new Container();
  readonly #swirls: { sprite: Sprite; spin: number }[] = [];

  constructor(easel: Easel, layout: Layout) {
    const wormhole = easel.bake(SIZE, layout.scale, paintWormhole);
    const disc = easel.bake(SIZE, layout.scale, paintDisc);
    const horizon = easel.bake(SIZE, layout.scale, paintHorizon);

    for (const [square, { to }] of JUMPS) {
      const isWormhole = to > square;
      const position = middleOf(layout, square);
      const sprite = new Sprite({ texture: isWormhole ? wormhole : disc, rotation: square });
      this.#swirls.push({ sprite, spin: isWormhole ? SPIN.wormhole : SPIN.blackHole });
      if (isWormhole) {
        this.view.addChild(new Container({ position, children: [sprite] }));
      } else {
        // Squashing the parent tilts the disc away from the eye while it spins.
        const tilt = { rotation: -0.4, scale: { x: 1, y: 0.56 } };
        this.view.addChild(new Container({ position, ...tilt, children: [sprite] }));
        this.view.addChild(new Sprite({ texture: horizon, position }));
      }
    }
  }

  advance(seconds: number): void {
    for (const { sprite, spin } of this.#swirls) sprite.rotation += spin * seconds;
  }
}

function paintWormhole(brush: Brush): void {
  glow(brush, ORIGIN, 61, "#2a9bff");
  radiate(brush, ORIGIN, 40, [WORMHOLE, WORMHOLE, "#1a9fd9", faded("#1860d0", 0)]);
  paintArms(brush, 5, 46, WORMHOLE);
  brush.rotate(0.6);
  paintArms(brush, 5, 37, WHITE);
  radiate(brush, ORIGIN, 26, [WHITE, WHITE, WHITE, "#d5fff9", faded(WORMHOLE, 0)]);
}

function paintDisc(brush: Brush): void {
  const heat = [
    "#fff3c9",
    "#fff3c9",
    "#ffd27a",
    BLACK_HOLE,
    faded("#d12f6e", 0.6),
    faded("#7a1f8f", 0),
  ];
  radiate(brush, ORIGIN, 58, heat);
  paintArms(brush, 4, 56, "#ffd9a0");
  brush.rotate(0.8);
  paintArms(brush, 4, 54, "#5a0f45");
}

function paintHorizon(brush: Brush): void {
  glow(brush, ORIGIN, 48, BLACK_HOLE, 0.9);
  fill(brush, circle(ORIGIN, 24), "#020108");
  stroke(brush, circle(ORIGIN, 24), "#ffe6b8", 1.6);
}

/** Spiral arms that thin to a point at `reach`. */
function paintArms(brush: Brush, count: number, reach: number, colour: string): void {
  const shares = range(25).map((step) => step / 24);
  const arm = new Path2D();
  const edge = (share: number, thickness: number): void => {
    const radius = 16 + (reach - 16) * share - thickness;
    arm.lineTo(Math.cos(share * -2.8) * radius, Math.sin(share * -2.8) * radius);
  };
  for (const share of shares) edge(share, 0);
  for (const share of shares.toReversed()) edge(share, Math.sin(share * Math.PI) * 3.6);
  for (let drawn = 0; drawn < count; drawn++) {
    fill(brush, arm, faded(colour, 0.8));
    brush.rotate(TURN / count);
  }
}
