import { Easel } from "#kit/screen";
import { Container, Sprite, type Texture } from "pixi.js";
import type { Art, Piece } from "./piece.ts";

/** Baking takes milliseconds, and backs, plates and totals soon come round again. */
const SPARE_TEXTURES = 64;
/** Twelve bets or hands can change at once, and baking them all in one frame would drop it. */
const BAKES_IN_A_FRAME = 2;
/** The first frames of an event are full already: the page renders what the last one came to. */
const BUSY_FRAMES = 2;

/** Shows pieces. Each art is baked at the size that it rests at, which keeps small print sharp. */
export class Sprites {
  readonly view: Container = new Container();
  readonly #sprites: Sprite[] = [];
  /** An easel frees all its textures together, so each has one to itself. Stalest first. */
  readonly #baked = new Map<string, { easel: Easel; texture: Texture }>();

  #upcoming: readonly Piece[] = [];
  #framesSinceNews = 0;
  #drawn: readonly Piece[] = [];

  constructor() {
    this.view.once("destroyed", () => this.#baked.forEach(({ easel }) => easel.destroy()));
  }

  /** Art that is about to be needed. It is baked one piece a frame, in frames that bake no other. */
  expect(pieces: readonly Piece[]): void {
    this.#upcoming = pieces.filter((piece) => !this.#isBaked(piece));
    this.#framesSinceNews = 0;
  }

  /** For pieces in motion. One whose art must wait for a later frame keeps the art that it had. */
  draw(pieces: readonly Piece[]): void {
    let bakesLeft = BAKES_IN_A_FRAME;
    const shown: Piece[] = [];
    for (const piece of pieces) {
      if (piece.alpha <= 0) continue;
      if (this.#isBaked(piece) || bakesLeft-- > 0) {
        this.#textureOf(piece.art);
        shown.push(piece);
      } else {
        const old = this.#drawn.find(({ key }) => key === piece.key);
        if (old) shown.push({ ...piece, art: old.art });
      }
    }
    this.#drawn = shown;
    this.#upcoming = this.#upcoming.filter((piece) => !this.#isBaked(piece));
    const isQuiet = ++this.#framesSinceNews > BUSY_FRAMES && bakesLeft === BAKES_IN_A_FRAME;
    const next = isQuiet && this.#upcoming[0];
    // Drawing it, unseen, has it uploaded too.
    this.#lay(next ? [...shown, { ...next, alpha: 0 }] : shown);
  }

  /** For pieces at rest, which get no later frame. */
  rest(pieces: readonly Piece[]): void {
    this.#drawn = pieces.filter(({ alpha }) => alpha > 0);
    this.#lay(this.#drawn);
    this.#keep(pieces);
  }

  #isBaked({ art }: Piece): boolean {
    return this.#baked.has(nameOf(art));
  }

  #lay(shown: readonly Piece[]): void {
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
  #keep(pieces: readonly Piece[]): void {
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
