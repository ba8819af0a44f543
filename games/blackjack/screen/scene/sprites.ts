import { Easel } from "#kit/screen";
import { Container, Sprite, type Texture } from "pixi.js";
import type { Art, Piece } from "./piece.ts";

/** Baking takes milliseconds, and backs, plates and totals soon come round again. */
const SPARE_TEXTURES = 64;

/** Shows pieces. Each art is baked at the size that it rests at, which keeps small print sharp. */
export class Sprites {
  readonly view: Container = new Container();
  readonly #sprites: Sprite[] = [];
  /** An easel frees all its textures together, so each has one to itself. Stalest first. */
  readonly #baked = new Map<string, { easel: Easel; texture: Texture }>();

  #upcoming: readonly Piece[] = [];

  constructor() {
    this.view.once("destroyed", () => this.#baked.forEach(({ easel }) => easel.destroy()));
  }

  /** Art that is about to be needed. It is baked one piece a frame, in frames that bake no other. */
  expect(pieces: readonly Piece[]): void {
    this.#upcoming = pieces;
  }

  draw(pieces: readonly Piece[]): void {
    const shown = pieces.filter(({ alpha }) => alpha > 0);
    const isNew = ({ art }: Piece): boolean => !this.#baked.has(nameOf(art));
    this.#upcoming = this.#upcoming.filter(isNew);
    const [next, ...later] = this.#upcoming;
    if (next && !shown.some(isNew)) {
      // Drawing it, unseen, has it uploaded too.
      shown.push({ ...next, alpha: 0 });
      this.#upcoming = later;
    }
    for (const spare of this.#sprites.splice(shown.length)) spare.destroy();
    shown
      .toSorted((one, other) => one.layer - other.layer)
      .forEach(({ art, x, y, zoom, breadth, rotation, alpha }, index) => {
        const sprite = (this.#sprites[index] ??= this.view.addChild(new Sprite({ anchor: 0.5 })));
        sprite.texture = this.#textureOf(art);
        sprite.position.set(x, y);
        sprite.scale.set(art.scale * zoom * breadth, art.scale * zoom);
        sprite.rotation = rotation;
        sprite.alpha = alpha;
      });
  }

  /** Frees the stalest of all other textures, as totals and chip counts would pile up over a match. */
  keep(pieces: readonly Piece[]): void {
    const wanted = new Set(pieces.map(({ art }) => nameOf(art)));
    for (const name of wanted) {
      const baked = this.#baked.get(name);
      if (baked && this.#baked.delete(name)) this.#baked.set(name, baked);
    }
    for (const [name, { easel }] of this.#baked) {
      if (this.#baked.size <= wanted.size + SPARE_TEXTURES) break;
      easel.destroy();
      this.#baked.delete(name);
    }
  }

  #textureOf(art: Art): Texture {
    const known = this.#baked.get(nameOf(art));
    if (known) return known.texture;
    // Pieces lie between pixels, where art at a ratio of 1 would blur.
    const easel = new Easel(Math.max(2, devicePixelRatio));
    const texture = easel.bake(art.size, art.scale, (brush) => art.paint(brush));
    this.#baked.set(nameOf(art), { easel, texture });
    return texture;
  }
}

/** Remembered, as every piece is looked up in every frame. */
const names = new WeakMap<Art, string>();

function nameOf(art: Art): string {
  let name = names.get(art);
  if (!name) names.set(art, (name = `${art.size.width}×${art.size.height}@${art.scale} ${art.id}`));
  return name;
}
