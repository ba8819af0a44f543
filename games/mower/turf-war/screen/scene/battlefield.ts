import { between, distance, gapTo, itemAt, teamOf, type Wall } from "#kit/rules";
import {
  badgeLook,
  faded,
  fill,
  mix,
  roundedBox,
  Shake,
  shareOf,
  shifted,
  type Easel,
  type Frame,
  type SeatLook,
  type Venue,
} from "#kit/screen";
import { Container, Sprite, type Size } from "pixi.js";
import { BRAND_IDS } from "../../../rules/brands.ts";
import { GARDEN } from "../../../rules/circuit.ts";
import { Camera, MIDDLE } from "../../../screen/scene/camera.ts";
import { paintMud } from "../../../screen/scene/course-art.ts";
import { Paintbox } from "../../../screen/scene/paintbox.ts";
import { Mower, type Ground, type Livery } from "../../../screen/scene/mower.ts";
import { bakeScenery } from "../../../screen/scene/scenery.ts";
import { SEASONS, type Season } from "../../../screen/scene/seasons.ts";
import { SmallMap } from "../../../screen/scene/small-map.ts";
import type { TurfEvent } from "../../rules/events.ts";
import type { TurfOptions } from "../../rules/options.ts";
import type { TurfCraft, TurfView } from "../../rules/schema.ts";
import { isGiant, isTurned, mowsFor, yardOf } from "../../rules/state.ts";
import { radiiOf, type Radii } from "../../rules/swaths.ts";
import type { Yard } from "../../rules/yards.ts";
import { COLOURS } from "../colours.ts";
import { robotAmong } from "../robot.ts";
import { paintDeck, paintStubble } from "./art.ts";
import { Blade } from "./blade.ts";
import { Names } from "./names.ts";
import { Prizes } from "./prizes.ts";
import { Stripes } from "./stripes.ts";

/** Not autumn, whose grass is too like the Dandelions' stripes. */
const SEASON_OF: Record<Yard["id"], Season> = {
  green: SEASONS.cottage,
  orchard: SEASONS.pond,
  pond: SEASONS.maze,
};

/** What the bar takes of the board: so many pixels, or this share of the window's shorter side. */
const HEADROOM = { least: 44, share: 0.1 };
const MOWER_SIZE = { near: 1, far: 1.25 };
const NAME_LIFT = 0.9;

/** One round's yard at one screen size. */
export class Battlefield implements Venue<TurfView, TurfEvent> {
  readonly view: Container = new Container();
  readonly #world = new Container();
  readonly #shake = new Shake();
  readonly #yard: Yard;
  readonly #radii: Radii;
  readonly #liveries: Livery[];
  readonly #camera: Camera;
  readonly #paintbox: Paintbox;
  readonly #stripes: Stripes;
  readonly #prizes: Prizes;
  readonly #blades: Blade[];
  readonly #mowers: Mower[];
  readonly #names: Names;
  readonly #map: SmallMap | undefined;

  constructor(
    easel: Easel,
    screen: Size,
    seats: readonly SeatLook[],
    options: TurfOptions,
    { round, crafts }: TurfView,
  ) {
    const yard = yardOf(options, round);
    const season = SEASON_OF[yard.id];
    const players = seats.filter(({ isMine }) => isMine).length;
    const headroom = Math.max(HEADROOM.least, HEADROOM.share * Math.min(innerWidth, innerHeight));
    const camera = new Camera(screen, players === 1, headroom);
    const paintbox = new Paintbox(easel, camera.scale, season);
    const deck = paintbox.bake(200, paintDeck);
    const size = camera.isFollowing ? MOWER_SIZE.near : MOWER_SIZE.far;
    const roominess = shareOf(Math.min(screen.width, screen.height), 330, 1000);
    const zoom = mix(0.75, players > 0 ? 1.25 : 1.9, roominess);
    this.#yard = yard;
    this.#radii = radiiOf(options.tuning, crafts.length);
    this.#camera = camera;
    this.#paintbox = paintbox;
    this.#stripes = new Stripes(easel, camera.scale, this.#radii);
    this.#prizes = new Prizes(paintbox);
    this.#liveries = crafts.map((_, mower) => liveryOf(seats[mower], mower));
    this.#blades = crafts.map(() => new Blade(deck));
    // Brands are only looks here, and the teams have the same ones.
    this.#mowers = this.#liveries.map((livery, mower) => {
      const brand = itemAt(BRAND_IDS, Math.floor(mower / 2) % BRAND_IDS.length);
      return new Mower(paintbox, brand, livery, size);
    });
    const drivers = this.#liveries.map(({ colour }, mower) => {
      return { look: seats[mower] ?? robotAmong(seats), colour };
    });
    const lift = NAME_LIFT * camera.scale;
    this.#names = new Names(easel, drivers, screen, { zoom, lift, headroom });

    const { grass, scenery } = bakeScenery(easel, camera, season, yard.obstacles, paintStubble);
    this.#world.scale.set(camera.scale);
    this.#world.addChild(
      grass,
      this.#stripes.view,
      ...yard.mud.map((patch) => puddleOf(easel, camera.scale, patch)),
      ...this.#blades.map(({ view }) => view),
      scenery,
      ...this.#mowers.map(({ underlay }) => underlay),
      paintbox.particles.view,
      ...this.#mowers.map(({ view }) => view),
      this.#prizes.view,
    );
    this.#map = camera.isFollowing ? this.#makeMap(easel, screen, headroom) : undefined;
    this.view.addChild(this.#world, this.#names.view);
    if (this.#map) this.view.addChild(this.#map.view);
  }

  draw({ view, seconds }: Frame<TurfView>): void {
    const { crafts, swaths, phase } = view;
    const { scale } = this.#camera;
    const own = this.#liveries.findIndex(({ isMine }) => isMine);
    const followed = itemAt(crafts, Math.max(0, own));
    const corner = shifted(this.#camera.follow(followed, seconds), this.#shake.advance(seconds));
    this.#world.position.copyFrom(corner);

    // Others are drawn a moment back, so the newest line would poke out ahead of them.
    const isMowing = phase === "mowing";
    this.#stripes.draw(swaths, Math.max(0, swaths.length - (isMowing ? 1 : 0)));
    crafts.forEach((craft, mower) => {
      const blade = itemAt(this.#blades, mower);
      const radius = this.#radii[isGiant(view, mower) ? "giant" : "plain"];
      const tip = isMowing ? this.#stripes.tipOf(mower) : undefined;
      blade.draw(craft, tip, mowsFor(view, mower), radius);
      if (isMowing) blade.spin(seconds);
      if (isTurned(view, mower)) this.#daze(craft, mower, seconds);
      itemAt(this.#mowers, mower).draw(craft, this.#under(craft), phase === "countdown", seconds);
    });
    this.#names.draw(crafts.map((craft) => shifted(corner, craft, scale)));
    this.#prizes.draw(view.prizes, seconds);
    this.#paintbox.particles.advance(seconds);
    this.#map?.draw(crafts, shifted(corner, followed, scale));
  }

  react(event: TurfEvent, { crafts }: TurfView): void {
    const { particles, smoke, spark, ripple } = this.#paintbox;
    const celebrate = (mower: number): void =>
      this.#paintbox.celebrate(itemAt(crafts, mower), itemAt(this.#liveries, mower).colour);
    if (event.kind === "go") for (const craft of crafts) particles.emit(smoke, craft, 6);
    else if (event.kind === "verdict") event.best.forEach(celebrate);
    else if (event.kind === "ram") {
      particles.emit(spark, itemAt(crafts, event.victim), 10);
      if (itemAt(this.#liveries, event.victim).isMine) this.#shake.jolt(1);
    } else if (event.kind === "prize") {
      if (event.prize === "gnome") celebrate(event.mower);
      else particles.emit(ripple, itemAt(crafts, event.mower));
    }
  }

  /** It rattles, and its driver sees stars. */
  #daze(craft: TurfCraft, mower: number, seconds: number): void {
    itemAt(this.#mowers, mower).bump();
    if (Math.random() < seconds * 10) this.#paintbox.particles.emit(this.#paintbox.spark, craft);
  }

  #under(craft: TurfCraft): Ground {
    if (this.#yard.mud.some((patch) => gapTo(patch, craft) < 0)) return "mud";
    return craft.inLongGrass ? "long" : "mown";
  }

  #makeMap(easel: Easel, screen: Size, headroom: number): SmallMap {
    const lawn = roundedBox(MIDDLE, GARDEN.width, GARDEN.height, 2);
    const green = faded(this.#paintbox.season.grass[0], 0.8);
    const map = new SmallMap(easel, this.#liveries, screen, (brush) => fill(brush, lawn, green));
    map.view.addChildAt(new Sprite({ texture: this.#stripes.texture, position: MIDDLE }), 1);
    map.view.y += headroom;
    return map;
  }
}

/** Mud is lawn too, so the stripes show through it. */
function puddleOf(easel: Easel, scale: number, patch: Wall): Sprite {
  const position = between(patch.from, patch.to, 0.5);
  const side = distance(patch.from, patch.to) + 2 * patch.radius + 1;
  const texture = easel.bake({ width: side, height: side }, scale, (brush) => {
    brush.translate(-position.x, -position.y);
    paintMud(brush, [patch]);
  });
  return new Sprite({ texture, position, alpha: 0.72 });
}

function liveryOf(look: SeatLook | undefined, mower: number): Livery {
  return {
    colour: COLOURS[teamOf(mower)].bright,
    helmet: look && badgeLook(look.badge).colour,
    isMine: look?.isMine ?? false,
  };
}
