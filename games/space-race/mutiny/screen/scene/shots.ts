import { distance, itemAt, range } from "#kit/rules";
import {
  badgeLook,
  circle,
  hump,
  INK,
  mix,
  ORIGIN,
  prefersCalm,
  stroke,
  TURN,
  WHITE,
} from "#kit/screen";
import type { Brush, Easel, SeatLook } from "#kit/screen";
import { Container, Sprite, type PointData, type Texture } from "pixi.js";
import { bowed, pointOn, type Arc } from "../../../screen/scene/arcs.ts";
import type { Board } from "../../../screen/scene/board.ts";
import { bakeFaces } from "../../../screen/scene/dice.ts";

const BEADS = 26;
const DIE_SIZE = 0.62;
/** Even a shot at a neighbour on the same square is lobbed high enough to be seen. */
const LEAST_LOB = 170;
const TICKS = new Path2D("M0-62V-38M0 62V38M-62 0H-38M62 0H38");

/** A die in its owner's colour, and the trail that it leaves. */
class Missile {
  readonly trail: Container = new Container();
  readonly die: Sprite;
  readonly #faces: readonly Texture[];

  constructor(faces: readonly Texture[], speck: Texture, tint: string) {
    this.#faces = faces;
    this.die = new Sprite({ anchor: 0.5, tint });
    this.trail.addChild(...range(BEADS).map(() => new Sprite({ texture: speck, tint })));
  }

  fly(pips: number, from: PointData, to: PointData, progress: number): void {
    const arc = lob(from, to);
    this.die.texture = itemAt(this.#faces, pips - 1);
    this.die.zIndex = pips;
    this.die.position.copyFrom(pointOn(arc, progress));
    this.die.rotation = prefersCalm() ? 0 : (1 - progress) * TURN;
    this.die.scale.set(DIE_SIZE * (mix(0.5, 1, progress) + hump(progress) * 0.4));
    this.die.alpha = this.trail.alpha = progress > 0 ? 1 : 0;
    this.trail.children.forEach((bead, index) => {
      const share = (index + 1) / BEADS;
      bead.position.copyFrom(pointOn(arc, share * progress));
      bead.scale.set(mix(0.3, 0.75, share));
    });
  }

  hide(): void {
    this.die.alpha = this.trail.alpha = 0;
  }
}

/** Each seat's missile, and the sights that show it is a target. */
export class Shots {
  readonly view: Container = new Container({ sortableChildren: true });
  readonly missiles: readonly Missile[];
  readonly sights: readonly Sprite[];

  constructor(easel: Easel, { layout, speck }: Board, seats: readonly SeatLook[]) {
    const faces = bakeFaces(easel, layout.scale);
    const sight = easel.bake({ width: 140, height: 140 }, layout.scale, paintSight);
    this.missiles = seats.map(({ badge }) => new Missile(faces, speck, badgeLook(badge).colour));
    this.sights = seats.map(() => new Sprite({ texture: sight, tint: "#ff5c6e" }));
    this.view.addChild(
      ...this.missiles.map(({ trail }) => trail),
      ...this.sights,
      ...this.missiles.map(({ die }) => die),
    );
  }

  hide(): void {
    for (const missile of this.missiles) missile.hide();
    for (const sight of this.sights) sight.alpha = 0;
  }
}

/** It bows to its own left, so that two who fire at each other do not share a line. */
function lob(start: PointData, end: PointData): Arc {
  const length = Math.max(1, distance(start, end));
  return bowed(start, end, Math.max(LEAST_LOB / length, 0.35));
}

/** In white, to be tinted. */
function paintSight(brush: Brush): void {
  for (const [colour, width] of [
    [INK, 11],
    [WHITE, 6],
  ] as const) {
    stroke(brush, circle(ORIGIN, 50), colour, width);
    stroke(brush, TICKS, colour, width);
  }
}
