import { between, itemAt, type Point, type Seat } from "#kit/rules";
import { hump, mix, playSound, prefersCalm, WHITE } from "#kit/screen";
import type { Frame, SeatLook, Sound } from "#kit/screen";
import { Container, Sprite } from "pixi.js";
import { paintBludger } from "../../../screen/scene/ball-art.ts";
import { burstOfPuff } from "../../../screen/scene/bursts.ts";
import type { Stadium } from "../../../screen/scene/stadium.ts";
import type { BeatersOptions } from "../../rules/options.ts";
import type { BeatersView } from "../../rules/schema.ts";
import { readiness } from "../readiness.ts";
import { colourOf } from "../teams.ts";
import { NAME_TAG, paintBat, paintBeater, paintNameTag, paintWarning } from "./beater-art.ts";

/** How high a bludger's arc goes, in broom-lengths up the screen. */
const LOFT = 2.5;
/** The bat's angle when it has just been swung, and when it is ready. */
const BAT = { spent: 1.1, raised: -1.2 };
const RESTING = "#9a98b0";

function crackOfBat(isMine: boolean): Sound {
  return [isMine ? 0.6 : 0.15, 0.2, 420, 0, 0.01, 0.07, 1, 2, -20, 0, 0, 0, 0, 0.8];
}

interface Post {
  seat: Seat;
  /** The house has none. */
  look: SeatLook | undefined;
  name: string;
  bench: Point;
  /** Of the figure, and of the name. */
  size: number;
  zoom: number;
}

/** A beater in the stands, their bludger in the air, and the ring where it will land. */
export class Beater {
  readonly #stadium: Stadium;
  readonly #post: Post;
  readonly #options: BeatersOptions;
  readonly #figure = new Container();
  readonly #bat: Sprite;
  readonly #warning = new Container();
  readonly #fuse: Sprite;
  readonly #ball: Sprite;
  readonly #tag: Sprite;
  /** The tick on which the bludger lands that was last seen to be hit, and to land. */
  #swung = 0;
  #landed = 0;

  constructor(stadium: Stadium, post: Post, options: BeatersOptions) {
    const { paintbox } = stadium;
    const { seat, look, name, bench, size, zoom } = post;
    const { blastReach, bludgerRadius } = options.tuning;
    const colour = colourOf(seat);
    this.#stadium = stadium;
    this.#post = post;
    this.#options = options;

    this.#bat = new Sprite(paintbox.bake(340, paintBat));
    this.#figure.addChild(
      this.#bat,
      new Sprite(paintbox.bake(180, (brush) => paintBeater(brush, colour, look))),
    );
    this.#figure.position.copyFrom(bench);
    this.#figure.scale.set(size);
    const ring = paintbox.bake(230 * blastReach, (brush) => {
      brush.scale(blastReach, blastReach);
      paintWarning(brush, colour);
    });
    this.#fuse = new Sprite(ring);
    this.#warning.addChild(new Sprite(ring), this.#fuse);
    // Twice its size, which it has at the top of its arc.
    this.#ball = new Sprite(
      paintbox.bake(620 * bludgerRadius, (brush) => {
        brush.scale(2 * bludgerRadius, 2 * bludgerRadius);
        paintBludger(brush);
      }),
    );
    this.#tag = new Sprite(
      paintbox.easel.bake(NAME_TAG, zoom, (brush) => paintNameTag(brush, name, colour, look)),
    );
    this.#tag.scale.set(zoom);

    stadium.ground.addChild(this.#figure, this.#warning);
    stadium.world.addChild(this.#ball);
    // Over the world, and under the seekers' names.
    stadium.view.addChildAt(this.#tag, 1);
  }

  draw({ view, lead }: Frame<BeatersView>): void {
    const { seat, bench, look } = this.#post;
    const { warningTicks, blastReach } = this.#options.tuning;
    const { x, y, landTick } = itemAt(view.players, seat);
    const ready = view.phase === "flying" ? readiness(view, seat, this.#options) : 1;
    this.#bat.scale.x = -Math.sign(bench.x);
    this.#bat.rotation = this.#bat.scale.x * mix(BAT.spent, BAT.raised, ready);
    this.#figure.tint = ready < 1 ? RESTING : WHITE;

    const ticksLeft = landTick - view.tick - lead;
    const isAloft = landTick > 0 && ticksLeft > 0 && landTick !== this.#landed;
    const wasAloft = this.#ball.visible && landTick === this.#swung;
    for (const part of [this.#warning, this.#ball, this.#tag]) part.visible = isAloft;
    if (!isAloft) {
      if (wasAloft && landTick > 0) this.#land({ x, y }, landTick);
      return;
    }
    if (landTick !== this.#swung) playSound(crackOfBat(look?.isMine ?? false));
    this.#swung = landTick;

    const share = Math.max(0, 1 - ticksLeft / warningTicks);
    const below = between(bench, { x, y }, share);
    this.#warning.position.set(x, y);
    this.#fuse.scale.set(share);
    this.#ball.position.set(below.x, below.y - LOFT * hump(share));
    this.#ball.scale.set(mix(0.5, 1, hump(share)));
    if (!prefersCalm()) this.#ball.rotation = share * 9;
    // On the ring, which stands still long enough for a name to be read.
    this.#tag.position.copyFrom(this.#stadium.onScreen({ x, y: y + blastReach }));
  }

  /** Once, although `lead` wavers. */
  #land(at: Point, landTick: number): void {
    const { paintbox } = this.#stadium;
    const across = 2 * this.#options.tuning.blastReach;
    const tint = colourOf(this.#post.seat);
    this.#landed = landTick;
    burstOfPuff(paintbox, at);
    paintbox.particles.emit(
      { texture: paintbox.ring, tint, sizes: [across, across * 1.5], speed: 0, seconds: 0.3 },
      at,
    );
  }
}
