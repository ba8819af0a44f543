import { Easel, type Brush } from "#kit/screen";
import { Container, Sprite, type Size } from "pixi.js";

export type Print = (size: Size, paint: (brush: Brush) => void) => Sprite;

/** Art that is painted for one occasion, such as a caption, and freed when the next one comes. */
export class Poster<Subject, Parts> {
  readonly view: Container = new Container({ visible: false });
  readonly #easel = new Easel(devicePixelRatio);
  readonly #print: Print;
  readonly #design: (subject: Subject, print: Print) => Parts;
  #latest: { subject: Subject; parts: Parts } | undefined;

  constructor(scale: number, design: (subject: Subject, print: Print) => Parts) {
    this.#design = design;
    this.#print = (size, paint) =>
      this.view.addChild(new Sprite(this.#easel.bake(size, scale, paint)));
    this.view.on("destroyed", () => this.#easel.destroy());
  }

  /** Paints only if it is not the subject that it has already. */
  show(subject: Subject): Parts {
    this.view.visible = true;
    if (this.#latest?.subject === subject) return this.#latest.parts;
    for (const sprite of this.view.removeChildren()) sprite.destroy();
    this.#easel.destroy();
    this.#latest = { subject, parts: this.#design(subject, this.#print) };
    return this.#latest.parts;
  }

  hide(): void {
    this.view.visible = false;
  }
}
