import { Easel, type Brush } from "#kit/screen";
import { Container, Sprite, type Size } from "pixi.js";

/** The sprite is blank until its turn comes, so print first what is seen first. */
export type Print = (size: Size, paint: (brush: Brush) => void) => Sprite;
type Design<Subject, Parts> = (subject: Subject, print: Print) => Parts;

/** Art that is painted for one occasion, such as a caption, and freed when the next one comes. */
export class Poster<Subject, Parts> {
  readonly view: Container = new Container({ visible: false });
  readonly #easel = new Easel(devicePixelRatio);
  readonly #print: Print;
  readonly #design: Design<Subject, Parts>;
  #latest: { subject: Subject; parts: Parts } | undefined;
  #unbaked: (() => void)[] = [];

  constructor(scale: number, design: Design<Subject, Parts>) {
    this.#design = design;
    this.#print = (size, paint) => {
      const sprite = this.view.addChild(new Sprite({ anchor: 0.5 }));
      this.#unbaked.push(() => (sprite.texture = this.#easel.bake(size, scale, paint)));
      return sprite;
    };
    this.view.on("destroyed", () => this.#easel.destroy());
  }

  /** As it comes up, one frame designs it and each after that bakes a print, so that none is dropped. */
  show(subject: Subject, isUp: boolean): Parts {
    this.view.visible = true;
    const known = this.#latest && isAlike(this.#latest.subject, subject) ? this.#latest : undefined;
    const parts = known ? known.parts : this.#designAfresh(subject);
    this.#latest = { subject, parts };
    for (const bake of this.#unbaked.splice(0, isUp ? Infinity : known ? 1 : 0)) bake();
    return parts;
  }

  hide(): void {
    this.view.visible = false;
  }

  #designAfresh(subject: Subject): Parts {
    for (const part of this.view.removeChildren()) part.destroy({ children: true });
    this.#easel.destroy();
    this.#unbaked = [];
    return this.#design(subject, this.#print);
  }
}

/** Each patch brings a new view, which mostly says what the last one did. */
function isAlike(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
