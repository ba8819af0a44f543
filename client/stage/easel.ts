import { ImageSource, Texture, type Size } from "pixi.js";

export type Brush = CanvasRenderingContext2D;

const FONT_FAMILY = '"Fredoka Variable", sans-serif';

export function font(size: number): string {
  return `600 ${size}px ${FONT_FAMILY}`;
}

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
  readonly #textures: Texture[] = [];

  constructor(pixelRatio: number) {
    this.#pixelRatio = pixelRatio;
  }

  /**
   * The brush starts in the middle, which is also the texture's anchor. `scale` is how many CSS
   * pixels one unit of `size` will cover, so that the texture is as sharp as it needs to be.
   */
  bake(size: Size, scale: number, paint: (brush: Brush) => void): Texture {
    const resolution = scale * this.#pixelRatio;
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
    this.#textures.push(texture);
    return texture;
  }

  destroy(): void {
    for (const texture of this.#textures.splice(0)) texture.destroy(true);
  }
}
