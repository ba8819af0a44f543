import { glow, ORIGIN, WHITE, type Brush, type Easel, type SeatLook } from "#kit/screen";
import { Container, Sprite, type Size, type Texture } from "pixi.js";
import { routeArcs, type Arcs } from "./arcs.ts";
import { Beam } from "./beam.ts";
import { Holes } from "./holes.ts";
import { layOut, type Layout } from "./layout.ts";
import { Rocket } from "./rocket.ts";
import { paintArcs, paintBurns } from "./signposts.ts";
import { paintSky } from "./sky.ts";
import { Sparks } from "./sparks.ts";
import { paintNumbers, paintTrack } from "./track.ts";

/** The track and its rockets, built for one size of screen. */
export class Board {
  readonly view: Container;
  readonly layout: Layout;
  readonly arcs: Arcs;
  readonly beam: Beam;
  readonly sparks: Sparks;
  /** By seat. */
  readonly rockets: readonly Rocket[];
  /** A white glow, to be tinted. */
  readonly speck: Texture;
  readonly #holes: Holes;

  constructor(screen: Size, easel: Easel, seats: readonly SeatLook[]) {
    const layout = layOut(screen);
    const { scale, size } = layout;
    const sheet = (paint: (brush: Brush) => void): Sprite =>
      new Sprite(easel.bake(size, scale, paint));
    const speck = easel.bake({ width: 40, height: 40 }, scale, (brush) =>
      glow(brush, ORIGIN, 20, WHITE),
    );

    this.layout = layout;
    this.speck = speck;
    this.arcs = routeArcs(layout);
    this.beam = new Beam(speck);
    this.sparks = new Sparks(speck);
    this.rockets = seats.map((pilot) => new Rocket(easel, scale, pilot, this.sparks));
    this.#holes = new Holes(easel, layout);

    this.view = new Container({ x: screen.width / 2, y: screen.height / 2, scale });
    this.view.addChild(
      sheet((brush) => {
        paintSky(brush, size);
        paintTrack(brush, layout);
        paintArcs(brush, this.arcs);
      }),
      this.beam.view,
      this.#holes.view,
      sheet((brush) => {
        paintNumbers(brush, layout);
        paintBurns(brush, layout, this.arcs);
      }),
      this.sparks.view,
      new Container({ sortableChildren: true, children: this.rockets.map(({ view }) => view) }),
    );
  }

  advance(seconds: number): void {
    this.#holes.advance(seconds);
    for (const rocket of this.rockets) rocket.advance(seconds);
    this.sparks.advance(seconds);
  }
}
