import { sum } from "#kit/rules";
import { ORIGIN, prefersCalm, WHITE, type Easel, type SeatLook } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import type { Container, Size, Sprite } from "pixi.js";
import { middleOf, type Layout } from "../../../screen/scene/layout.ts";
import { paintRocket } from "../../../screen/scene/rocket-art.ts";
import type { Joke } from "../../text/tell.ts";
import { Banner } from "./banner.ts";
import { legible, writeToFit } from "./lettering.ts";
import { Poster, type Print } from "./poster.ts";

export interface Story extends Joke {
  colour: string;
  /** Who did it, and to whom. Their rockets flank the words. */
  culprit?: SeatLook;
  victim?: SeatLook;
  /** The squares where it happens, which it keeps clear of. The first counts most. */
  squares: readonly number[];
}

const WIDEST = 980;
const MARGIN = 14;
const PORTRAIT_WIDTH = 92;
/** Holds a rocket, however it is turned. */
const PORTRAIT = { width: 112, height: 112 };

/** A banner that sets a joke up, holds, and then lands it. */
export class Caption {
  readonly view: Container;
  readonly #poster: Poster<Story, Sprite>;

  constructor(easel: Easel, layout: Layout) {
    const banner = new Banner(easel, layout.scale, measure(layout));
    this.#poster = new Poster(layout.scale, (story, print) => {
      this.view.addChild(banner.inColour(story.colour));
      return this.#design(layout, story, print);
    });
    this.view = this.#poster.view;
  }

  /** Each runs from 0 to 1, as the banner comes up and as the punchline does. */
  tell(story: Story, setUp: number, punch: number): void {
    const punchline = this.#poster.show(story, setUp === 1);
    this.view.alpha = setUp;
    punchline.alpha = punch;
    punchline.scale.set(prefersCalm() ? 1 : 0.5 + Easing.Back.Out(punch) / 2);
  }

  hide(): void {
    this.#poster.hide();
  }

  #design(layout: Layout, story: Story, print: Print): Sprite {
    const { colour, culprit, victim } = story;
    const { small, large, width, height } = measure(layout);
    const room = width - PORTRAIT_WIDTH * 2;
    this.view.y = ((layout.size.height - height) / 2 - MARGIN) * (isLow(layout, story) ? -1 : 1);

    const line = (words: string, size: number, ink: string, y: number): Sprite => {
      const sprite = print({ width: room + MARGIN, height: size * 1.5 }, (brush) =>
        writeToFit(brush, words, ORIGIN, { size, colour: ink, room }),
      );
      sprite.y = y;
      return sprite;
    };
    line(story.setUp, small, WHITE, -height * 0.24);
    const aside = (width - PORTRAIT_WIDTH) / 2 - 6;
    if (culprit) printPortrait(print, culprit, -aside, 0.35);
    if (victim) printPortrait(print, victim, aside, culprit ? 2.6 : 0.2);
    return line(story.punchline, large, colour, height * 0.17);
  }
}

/** The sizes of the two lines' letters, and of the banner. */
function measure(layout: Layout): Size & { small: number; large: number } {
  const [small, large] = [legible(layout, 34, 13), legible(layout, 52, 18)];
  const width = Math.min(WIDEST, layout.size.width - MARGIN * 2);
  return { small, large, width, height: (small + large) * 1.5 };
}

function isLow(layout: Layout, { squares }: Story): boolean {
  return sum(squares.map((square, at) => middleOf(layout, square).y * (at === 0 ? 3 : 1))) > 0;
}

function printPortrait(print: Print, pilot: SeatLook, x: number, rotation: number): void {
  const portrait = print(PORTRAIT, (brush) => {
    brush.rotate(rotation);
    paintRocket(brush, pilot);
  });
  portrait.x = x;
}
