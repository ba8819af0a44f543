import { sum } from "#kit/rules";
import {
  faded,
  fill,
  INK,
  ORIGIN,
  prefersCalm,
  roundedBox,
  stroke,
  WHITE,
  type Brush,
  type SeatLook,
} from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import type { Container, Sprite } from "pixi.js";
import { middleOf, type Layout } from "../../../screen/scene/layout.ts";
import { paintRocket } from "../../../screen/scene/rocket-art.ts";
import type { Joke } from "../../text/tell.ts";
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

/** A banner that sets a joke up, holds, and then lands it. */
export class Caption {
  readonly view: Container;
  readonly #poster: Poster<Story, Sprite>;

  constructor(layout: Layout) {
    this.#poster = new Poster(layout.scale, (story, print) => this.#design(layout, story, print));
    this.view = this.#poster.view;
  }

  /** Each runs from 0 to 1, as the banner comes up and as the punchline does. */
  tell(story: Story, setUp: number, punch: number): void {
    const punchline = this.#poster.show(story);
    this.view.alpha = setUp;
    punchline.alpha = punch;
    punchline.scale.set(prefersCalm() ? 1 : 0.5 + Easing.Back.Out(punch) / 2);
  }

  hide(): void {
    this.#poster.hide();
  }

  #design(layout: Layout, story: Story, print: Print): Sprite {
    const { colour, culprit, victim } = story;
    const [small, large] = [legible(layout, 34, 13), legible(layout, 52, 18)];
    const width = Math.min(WIDEST, layout.size.width - MARGIN * 2);
    const height = (small + large) * 1.5;
    const room = width - PORTRAIT_WIDTH * 2;
    this.view.y = ((layout.size.height - height) / 2 - MARGIN) * (isLow(layout, story) ? -1 : 1);

    print({ width: width + MARGIN, height: height + MARGIN }, (brush) => {
      const banner = roundedBox(ORIGIN, width, height, 30);
      stroke(brush, banner, faded(colour, 0.25), MARGIN);
      fill(brush, banner, faded(INK, 0.96));
      stroke(brush, banner, colour, 4);
      const aside = (width - PORTRAIT_WIDTH) / 2 - 6;
      if (culprit !== undefined) paintPortrait(brush, culprit, -aside, 0.35);
      if (victim !== undefined)
        paintPortrait(brush, victim, aside, culprit === undefined ? 0.2 : 2.6);
      writeToFit(
        brush,
        story.setUp,
        { x: 0, y: -height * 0.24 },
        { size: small, colour: WHITE, room },
      );
    });
    const punchline = print({ width: room, height: large * 1.5 }, (brush) =>
      writeToFit(brush, story.punchline, ORIGIN, { size: large, colour, room }),
    );
    punchline.y = height * 0.17;
    return punchline;
  }
}

function isLow(layout: Layout, { squares }: Story): boolean {
  return sum(squares.map((square, at) => middleOf(layout, square).y * (at === 0 ? 3 : 1))) > 0;
}

function paintPortrait(brush: Brush, pilot: SeatLook, x: number, rotation: number): void {
  brush.save();
  brush.translate(x, 0);
  brush.rotate(rotation);
  paintRocket(brush, pilot);
  brush.restore();
}
