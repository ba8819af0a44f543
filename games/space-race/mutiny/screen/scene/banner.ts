import { faded, fill, INK, ORIGIN, roundedBox, stroke, type Easel } from "#kit/screen";
import { Container, Rectangle, Sprite, Texture, type Size } from "pixi.js";

/** How wide the glow round a banner is. */
const GLOW = 14;
const CORNER = 30;
/** An end holds the corners, and a little of what is straight. */
const END = GLOW / 2 + CORNER + 4;
const MIDDLE = 4;

/** The ground of a caption. A stub is baked once for each colour, and its middle is stretched. */
export class Banner {
  readonly #easel: Easel;
  readonly #scale: number;
  readonly #size: Size;
  readonly #slices = new Map<string, Texture[]>();

  constructor(easel: Easel, scale: number, size: Size) {
    this.#easel = easel;
    this.#scale = scale;
    this.#size = size;
  }

  inColour(colour: string): Container {
    const slices = this.#slices.get(colour) ?? this.#bake(colour);
    this.#slices.set(colour, slices);
    const between = this.#size.width + GLOW - END * 2;
    const children = slices.map((texture, at) => {
      const x = ((at - 1) * (between + END)) / 2;
      return new Sprite({ texture, anchor: 0.5, x, width: at === 1 ? between : END });
    });
    return new Container({ children });
  }

  #bake(colour: string): Texture[] {
    const { height } = this.#size;
    const stub = { width: END * 2 + MIDDLE, height: height + GLOW };
    const { source } = this.#easel.bake(stub, this.#scale, (brush) => {
      const outline = roundedBox(ORIGIN, stub.width - GLOW, height, CORNER);
      stroke(brush, outline, faded(colour, 0.25), GLOW);
      fill(brush, outline, faded(INK, 0.96));
      stroke(brush, outline, colour, 4);
    });
    const slice = (x: number, width: number): Texture =>
      new Texture({ source, frame: new Rectangle(x, 0, width, source.height) });
    return [slice(0, END), slice(END, MIDDLE), slice(source.width - END, END)];
  }
}
