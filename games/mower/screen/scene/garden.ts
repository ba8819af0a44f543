import { gapTo, itemAt, type Point } from "#kit/rules";
import {
  badgeLook,
  mix,
  Shake,
  shareOf,
  shifted,
  type Easel,
  type Frame,
  type SeatLook,
  type Venue,
} from "#kit/screen";
import { Container, type Size } from "pixi.js";
import type { Circuit } from "../../rules/circuit.ts";
import type { MowerEvent } from "../../rules/events.ts";
import type { MowerCraft, MowerView } from "../../rules/schema.ts";
import { Camera } from "./camera.ts";
import { paintCourse, paintCourseMap } from "./course-art.ts";
import { Flags } from "./flags.ts";
import { GhostMower } from "./ghost-mower.ts";
import { Paintbox } from "./paintbox.ts";
import { Mower, type Ground } from "./mower.ts";
import { NameTags } from "./name-tags.ts";
import { bakeScenery } from "./scenery.ts";
import { SEASONS } from "./seasons.ts";
import { SmallMap } from "./small-map.ts";
import { secondsToGo, StartLights } from "./start-lights.ts";
import { Stripes } from "./stripes.ts";

/** With the whole garden in sight, mowers are drawn larger than life, to be seen from a sofa. */
const MOWER_SIZE = { near: 0.88, far: 1.15 };

/** One circuit at one screen size. */
export class Garden implements Venue<MowerView, MowerEvent> {
  readonly view: Container = new Container();
  readonly #circuit: Circuit;
  readonly #world = new Container();
  readonly #shake = new Shake();
  readonly #screen: Size;
  readonly #seats: readonly SeatLook[];
  readonly #mine: number[];
  readonly #camera: Camera;
  readonly #paintbox: Paintbox;
  readonly #stripes: Stripes;
  readonly #flags: Flags;
  readonly #mowers: Mower[];
  readonly #ghost: GhostMower;
  readonly #tags: NameTags;
  readonly #lights: StartLights;
  readonly #map: SmallMap | undefined;

  constructor(
    easel: Easel,
    screen: Size,
    seats: readonly SeatLook[],
    circuit: Circuit,
    { racers }: MowerView,
  ) {
    const season = SEASONS[circuit.id];
    this.#mine = seats.flatMap(({ isMine }, seat) => (isMine ? [seat] : []));
    const camera = new Camera(screen, this.#mine.length === 1);
    const paintbox = new Paintbox(easel, camera.scale, season);
    const size = camera.isFollowing ? MOWER_SIZE.near : MOWER_SIZE.far;
    const roominess = shareOf(Math.min(screen.width, screen.height), 330, 1000);
    this.#circuit = circuit;
    this.#screen = screen;
    this.#seats = seats;
    this.#camera = camera;
    this.#paintbox = paintbox;
    this.#stripes = new Stripes(season);
    this.#flags = new Flags(paintbox, circuit.gates);
    const liveries = seats.map(({ badge, isMine }) => {
      const { colour } = badgeLook(badge);
      return { colour, helmet: colour, isMine };
    });
    this.#mowers = liveries.map(
      (livery, seat) => new Mower(paintbox, itemAt(racers, seat).brand, livery, size),
    );
    this.#tags = new NameTags(
      easel,
      seats,
      screen,
      mix(0.75, this.#mine.length > 0 ? 1.25 : 1.9, roominess),
    );
    this.#ghost = new GhostMower({ easel, paintbox, screen, size, zoom: mix(0.7, 1, roominess) });
    this.#lights = new StartLights(easel, screen, mix(0.65, 1.4, roominess));
    this.#map = camera.isFollowing
      ? new SmallMap(easel, liveries, screen, (brush) => paintCourseMap(brush, circuit))
      : undefined;

    const { grass, scenery } = bakeScenery(easel, camera, season, circuit.obstacles, (brush) =>
      paintCourse(brush, circuit),
    );
    this.#world.scale.set(camera.scale);
    this.#world.addChild(
      grass,
      this.#stripes.view,
      scenery,
      this.#flags.underlay,
      ...this.#mowers.map(({ underlay }) => underlay),
      this.#flags.view,
      paintbox.particles.view,
      this.#ghost.view,
      ...this.#mowers.map(({ view }) => view),
    );
    this.view.addChild(this.#world, this.#ghost.tag);
    if (this.#map) this.view.addChild(this.#map.view);
    this.view.addChild(this.#tags.view, this.#lights.view);
  }

  draw(frame: Frame<MowerView>): void {
    const { view, seconds } = frame;
    const { scale } = this.#camera;
    const isOnGrid = view.phase === "countdown";
    const followed = this.#mine[0] ?? 0;
    const target = itemAt(view.crafts, followed);
    const corner = shifted(this.#camera.follow(target, seconds), this.#shake.advance(seconds));
    const spots = view.crafts.map((craft) => shifted(corner, craft, scale));
    this.#world.position.copyFrom(corner);

    this.#stripes.draw(view.lawn);
    this.#mowers.forEach((mower, seat) => {
      const craft = itemAt(view.crafts, seat);
      mower.draw(craft, this.#groundUnder(craft), isOnGrid, seconds);
    });
    this.#ghost.draw(frame.ghost, corner, scale, seconds);
    // The grid has names enough.
    if (isOnGrid) this.#ghost.tag.visible = false;
    this.#flags.draw(this.#nextGates(view), seconds);
    this.#paintbox.particles.advance(seconds);
    this.#tags.draw(spots, 0.7 * scale, isOnGrid);
    this.#lights.draw(secondsToGo(frame), this.#heightOfLights(corner));
    this.#map?.draw(view.crafts, itemAt(spots, followed));
  }

  react(event: MowerEvent, { crafts }: MowerView): void {
    const { particles, smoke, spark, ripple } = this.#paintbox;
    if (event.kind === "go") for (const craft of crafts) particles.emit(smoke, craft, 6);
    if (!("seat" in event)) return;
    const craft = itemAt(crafts, event.seat);
    const { isMine, badge } = itemAt(this.#seats, event.seat);
    if (event.kind === "bump") {
      particles.emit(spark, craft, 6);
      itemAt(this.#mowers, event.seat).bump();
      if (isMine) this.#shake.jolt(0.8);
    } else if (event.kind === "finish") this.#paintbox.celebrate(craft, badgeLook(badge).colour);
    else if (event.kind === "last-lap") particles.emit(ripple, craft);
    else particles.emit(smoke, craft, 12);
  }

  #groundUnder(craft: MowerCraft): Ground {
    if (this.#circuit.mud.some((patch) => gapTo(patch, craft) < 0)) return "mud";
    // What is right under a mower has just been cut, so look ahead of it.
    const ahead = shifted(craft, { x: craft.hx, y: craft.hy });
    return this.#stripes.isLongAt(ahead) ? "long" : "mown";
  }

  #nextGates({ racers, round }: MowerView): number[] {
    const ours = this.#mine.map((seat) => itemAt(racers, seat));
    return ours.filter(({ times }) => !times[round - 1]).map(({ gate }) => gate);
  }

  /** They hang in whichever half of the screen the grid is not in. */
  #heightOfLights(corner: Point): number {
    const { height } = this.#screen;
    const pole = shifted(corner, itemAt(this.#circuit.grid, 0), this.#camera.scale);
    return height * (pole.y > height * 0.42 ? 0.22 : 0.7);
  }
}
