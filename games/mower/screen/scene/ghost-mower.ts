import { itemAt, type Point } from "#kit/rules";
import { Marker, shifted, WHITE, type Easel, type Ghost, type SeatLook } from "#kit/screen";
import { Container, Sprite, type Size } from "pixi.js";
import { BRAND_IDS } from "../../rules/brands.ts";
import type { MowerCraft } from "../../rules/schema.ts";
import type { Paintbox } from "./paintbox.ts";
import { Mower } from "./mower.ts";

const AURA = "#8fe9ff";
const LIVERY = { colour: "#d8f6ff", helmet: WHITE, isMine: false };

interface Setting {
  easel: Easel;
  paintbox: Paintbox;
  screen: Size;
  size: number;
  zoom: number;
}

/** Pale and see-through, with no shadow and no clippings, under its driver's name. */
export class GhostMower {
  /** In the garden. */
  readonly view: Container = new Container({ alpha: 0.65 });
  /** On the screen. */
  readonly tag: Container = new Container({ alpha: 0.85 });
  readonly #setting: Setting;
  #made: { look: SeatLook; mower: Mower; name: Marker } | undefined;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  draw(ghost: Ghost | undefined, corner: Point, scale: number, seconds: number): void {
    const { easel, paintbox, screen, size, zoom } = this.#setting;
    this.view.visible = this.tag.visible = !!ghost;
    if (!ghost) return;
    const { look, craft } = ghost as Ghost<MowerCraft>;
    if (this.#made?.look !== look) {
      for (const { view } of this.#made ? [this.#made.mower, this.#made.name] : []) {
        view.destroy({ children: true });
      }
      const mower = new Mower(paintbox, itemAt(BRAND_IDS, craft.brand), LIVERY, size);
      mower.view.addChildAt(new Sprite({ texture: paintbox.glow, tint: AURA, scale: 3 }), 0);
      this.#made = { look, mower, name: new Marker(easel, look, screen, zoom) };
      this.view.addChild(mower.view);
      this.tag.addChild(this.#made.name.view);
    }
    this.#made.mower.draw(craft, "mown", false, seconds);
    const { x, y } = shifted(corner, craft, scale);
    // A name keeps to the screen, and would hang at its edge with no mower under it.
    this.tag.visible = x > 0 && x < screen.width;
    this.#made.name.place({ x, y: y - 0.4 * scale }, true);
  }
}
