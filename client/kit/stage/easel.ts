import { ImageSource, Texture, type Size } from "pixi.js";

export type Brush = CanvasRenderingContext2D;

/** The longest side that every phone's WebGL and canvas can take, in pixels. */
const LARGEST_TEXTURE = 4096;

/**
 * A canvas does not repaint when a font arrives, so wait for those that the page has sent for.
 * `fonts.load` would also fetch the rare letters that nobody needs.
 */
export async function loadFont(): Promise<void> {
  await document.fonts.ready;
}

/**
 * Bakes art into textures, and frees them together. It paints on 2D canvases, not with PixiJS's
 * Graphics and Text: those would add to the bundle, and a canvas looks the same in both renderers.
 */
export class Easel {
  readonly #pixelRatio: number;
  readonly #baked: { texture: Texture; canvas: HTMLCanvasElement }[] = [];

  constructor(pixelRatio: number) {
    this.#pixelRatio = pixelRatio;
  }

  /**
   * The brush starts in the middle, which is also the texture's anchor. `scale` is how many CSS
   * pixels one unit of `size` will cover, so that the texture is as sharp as it needs to be.
   */
  bake(size: Size, scale: number, paint: (brush: Brush) => void): Texture {
    const finest = LARGEST_TEXTURE / Math.max(size.width, size.height);
    const resolution = Math.min(scale * this.#pixelRatio, finest);
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(size.width * resolution));
    canvas.height = Math.max(1, Math.round(size.height * resolution));
    const brush = canvas.getContext("2d");
    if (!brush) throw new Error("The browser has no 2D canvas to spare");
    brush.setTransform(resolution, 0, 0, resolution, canvas.width / 2, canvas.height / 2);
    brush.lineCap = "round";
    brush.lineJoin = "round";
    brush.textAlign = "center";
    paint(brush);

    // Not a CanvasSource: at some resolutions a rounding error makes it resize, and so wipe, a canvas.
    const source = new ImageSource({ resource: canvas, resolution });
    const texture = new Texture({ source, defaultAnchor: { x: 0.5, y: 0.5 } });
    this.#baked.push({ texture, canvas });
    return texture;
  }

  /** A square figure, painted in hundredths of a unit. It is extra sharp, to stay crisp when turned. */
  bakeFigure(side: number, scale: number, paint: (brush: Brush) => void): Texture {
    return this.bake({ width: side / 100, height: side / 100 }, scale * 1.7, (brush) => {
      brush.scale(0.01, 0.01);
      paint(brush);
    });
  }

  destroy(): void {
    for (const { texture, canvas } of this.#baked.splice(0)) {
      texture.destroy(true);
      // Safari limits the memory of all canvases, and counts one until it is collected or emptied.
      canvas.width = canvas.height = 0;
    }
  }
}
