/** Uploads only where a large canvas was painted on, which costs a fraction of uploading it all. */
import type { Point } from "#kit/rules";
import type { Brush } from "#kit/screen";
import { extensions, ExtensionType, type TextureSource } from "pixi.js";

/** Of a patch, in pixels. Most that a mower paints at a time fits in one. */
const SIDE = 96;
/** The edge of a shape is blended into the pixels beside it. */
const FRINGE = 2;
const BY_PATCHES = "patches";

/** What `TouchUp` is uploading just now: the top left corner of each patch. */
let patches: readonly Point[] = [];
/** Each patch goes by way of this. A browser may read all of a canvas to upload a part of it. */
let carrier: Brush | null | undefined;

// A renderer takes its uploaders when it is opened, which is after a game's screen has loaded.
extensions.add({
  extension: { type: ExtensionType.TextureUploaderWebGL, name: BY_PATCHES },
  upload({ resource }: TextureSource<HTMLCanvasElement>, _: unknown, gl: WebGLRenderingContext) {
    if (!carrier) return;
    for (const { x, y } of patches) {
      carrier.clearRect(0, 0, SIDE, SIDE);
      carrier.drawImage(resource, x, y, SIDE, SIDE, 0, 0, SIDE, SIDE);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, carrier.canvas);
    }
  },
});

/** A stroke of round paint, in the brush's own units. */
export interface Stroke {
  from: Point;
  to: Point;
  radius: number;
}

/** Brings a texture up to date with the strokes that `brush` has added to its canvas. */
export function touchUp(source: TextureSource, brush: Brush, strokes: readonly Stroke[]): void {
  const { width, height } = brush.canvas;
  const transform = brush.getTransform();
  carrier ??= Object.assign(document.createElement("canvas"), {
    width: SIDE,
    height: SIDE,
  }).getContext("2d");
  patches = strokes.flatMap(({ from, to, radius }) => {
    const [start, end] = [transform.transformPoint(from), transform.transformPoint(to)];
    const reach = radius * transform.a + FRINGE;
    const rows = cover(start.y, end.y, reach, height);
    return cover(start.x, end.x, reach, width).flatMap((x) => rows.map((y) => ({ x, y })));
  });
  const isLess = Math.min(width, height) >= SIDE && patches.length * SIDE ** 2 < width * height;
  const usual = source.uploadMethodId;
  // Only for now: a first upload, or one after the context was lost, must be of everything.
  if (carrier && isLess) source.uploadMethodId = BY_PATCHES;
  source.update();
  source.uploadMethodId = usual;
}

/** Along one side of the canvas, where the patches start that cover a stroke and stay inside. */
function cover(one: number, other: number, reach: number, length: number): number[] {
  const end = Math.min(length, Math.max(one, other) + reach);
  const starts: number[] = [];
  for (let at = Math.max(0, Math.floor(Math.min(one, other) - reach)); at < end; at += SIDE)
    starts.push(Math.min(at, length - SIDE));
  return starts;
}
