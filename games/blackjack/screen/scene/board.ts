import { fill, glow, ORIGIN, Particles, WHITE, type Easel } from "#kit/screen";
import { Container, Sprite, type PointData, type Size, type Texture } from "pixi.js";
import type { Outcome } from "../../rules/events.ts";
import { paintTable } from "./felt.ts";
import type { Felt } from "./layout.ts";
import { GOLD } from "./palette.ts";
import type { Piece } from "./piece.ts";
import { Sprites } from "./sprites.ts";

export const SPARKS: Partial<Record<Outcome, number>> = { win: 14, natural: 36 };

const TWINKLE = "M0-19Q2-2 19 0 2 2 0 19-2 2-19 0-2-2 0-19z";

/** Everything on screen, built for one size of screen. */
export class Board<Layout extends Felt> {
  readonly view: Container;
  readonly layout: Layout;
  readonly sparks: Particles = new Particles(100);
  readonly #twinkle: Texture;
  readonly #sprites = new Sprites();
  #print: Piece[] = [];

  constructor(screen: Size, easel: Easel, layout: Layout) {
    this.layout = layout;
    const table = easel.bake(screen, 1, (brush) => {
      brush.translate(0, -screen.height / 2);
      paintTable(brush, this.layout);
    });
    this.#twinkle = easel.bake({ width: 40, height: 40 }, 1, (brush) => {
      glow(brush, ORIGIN, 14, WHITE, 0.7);
      fill(brush, new Path2D(TWINKLE), WHITE);
    });
    this.view = new Container({ x: screen.width / 2 });
    this.view.addChild(
      new Sprite({ texture: table, y: screen.height / 2 }),
      this.#sprites.view,
      this.sparks.view,
    );
  }

  /** What lies under all else, and never moves. */
  print(piece: Piece): void {
    this.#print = [piece];
  }

  expect(pieces: readonly Piece[]): void {
    this.#sprites.expect(pieces);
  }

  draw(pieces: readonly Piece[]): void {
    this.#sprites.draw([...this.#print, ...pieces]);
  }

  /** Draws pieces that have come to rest, and frees art that has long been out of use. */
  rest(pieces: readonly Piece[]): void {
    this.#sprites.rest([...this.#print, ...pieces]);
  }

  advance(seconds: number): void {
    this.sparks.advance(seconds);
  }

  sparkle(at: PointData, count: number): void {
    const { height } = this.layout.plate;
    this.sparks.emit(
      {
        texture: this.#twinkle,
        tint: GOLD,
        sizes: [height * 0.7, height * 0.4],
        speed: height * 10,
        seconds: 0.9,
      },
      at,
      count,
    );
  }
}
