import { itemAt, type Point } from "#kit/rules";
import { Easel, faded, ORIGIN, radiate, WHITE, type Brush } from "#kit/screen";
import { Sprite } from "pixi.js";
import { GARDEN } from "../../rules/circuit.ts";
import { isCut, LAWN } from "../../rules/lawn.ts";
import type { MowerView } from "../../rules/schema.ts";
import { MIDDLE } from "./camera.ts";
import { paintMownGrass } from "./grass-art.ts";
import type { Season } from "./seasons.ts";

/** To the mower-length. Few, as the texture is uploaded whenever grass is cut. */
const PIXELS = 10;
/** A cell's patch overlaps its neighbours', which rounds off the steps of the grid. */
const PATCH = LAWN.cell * 2.4;

/** The mown grass: one small texture over the long grass, painted a cell at a time. */
export class Stripes {
  readonly view: Sprite;
  readonly #brush: Brush;
  readonly #patch: HTMLCanvasElement;
  readonly #mown: HTMLCanvasElement;
  readonly #painted = new Uint8Array(LAWN.columns * LAWN.rows);
  #words: number[] = [];

  constructor(season: Season) {
    const easel = new Easel(1);
    const brushes: Brush[] = [];
    const texture = easel.bake(GARDEN, PIXELS, (brush) => brushes.push(brush));
    easel.bake(GARDEN, PIXELS, (brush) => {
      brush.translate(-MIDDLE.x, -MIDDLE.y);
      paintMownGrass(brush, season);
      brushes.push(brush);
    });
    easel.bake({ width: PATCH, height: PATCH }, PIXELS * 2, (brush) => {
      const falloff = [1, 1, 1, 0.9, 0.5, 0.15, 0].map((alpha) => faded(WHITE, alpha));
      radiate(brush, ORIGIN, PATCH / 2, falloff);
      brushes.push(brush);
    });
    this.#brush = itemAt(brushes, 0);
    this.#mown = itemAt(brushes, 1).canvas;
    this.#patch = itemAt(brushes, 2).canvas;
    this.#brush.translate(-MIDDLE.x, -MIDDLE.y);
    this.view = new Sprite({ texture, position: MIDDLE, alpha: 0.94 });
    this.view.once("destroyed", () => easel.destroy());
  }

  draw(lawn: MowerView["lawn"]): void {
    const before = this.#words;
    if (lawn.length === before.length && lawn.every((word, at) => word === before[at])) return;
    // Grass grows back only when a replay jumps, so that can afford to start afresh.
    if (before.some((word, at) => (word & ~(lawn[at] ?? 0)) !== 0)) {
      this.#brush.clearRect(0, 0, GARDEN.width, GARDEN.height);
      this.#painted.fill(0);
    }
    this.#words = [...lawn];
    for (let row = 0; row < LAWN.rows; row++) {
      for (let column = 0; column < LAWN.columns; column++) {
        const cell = row * LAWN.columns + column;
        if (this.#painted[cell] || !isCut(lawn, column, row)) continue;
        this.#painted[cell] = 1;
        this.#mow((column + 0.5) * LAWN.cell - PATCH / 2, (row + 0.5) * LAWN.cell - PATCH / 2);
      }
    }
    this.view.texture.source.update();
  }

  isLongAt({ x, y }: Point): boolean {
    return !this.#painted[Math.floor(y / LAWN.cell) * LAWN.columns + Math.floor(x / LAWN.cell)];
  }

  /** The patch gives the shape, and the picture of a mown garden colours it in. */
  #mow(left: number, top: number): void {
    const brush = this.#brush;
    // Whole pixels, or the patch's white would show at the seams.
    const x = Math.floor(left * PIXELS);
    const y = Math.floor(top * PIXELS);
    const side = Math.ceil(PATCH * PIXELS) + 1;
    const span = side / PIXELS;
    brush.globalCompositeOperation = "source-over";
    brush.drawImage(this.#patch, left, top, PATCH, PATCH);
    brush.globalCompositeOperation = "source-atop";
    brush.drawImage(this.#mown, x, y, side, side, x / PIXELS, y / PIXELS, span, span);
  }
}
