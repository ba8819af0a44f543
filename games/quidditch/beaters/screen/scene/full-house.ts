import { itemAt, range, teamOf } from "#kit/rules";
import type { Easel, Frame, SeatLook, Venue } from "#kit/screen";
import type { Container, Size } from "pixi.js";
import { areaOf, frame } from "../../../screen/scene/camera.ts";
import { Stadium, type Spectacle } from "../../../screen/scene/stadium.ts";
import type { BeatersEvent } from "../../rules/events.ts";
import type { BeatersOptions } from "../../rules/options.ts";
import type { BeatersView } from "../../rules/schema.ts";
import { words } from "../words.ts";
import { Beater } from "./beater.ts";

/** Names grow with the pitch, to be read from a sofa. At this scale they are of the usual size. */
const NAME_SCALE = 19;
const LEAST_NAME_ZOOM = 0.75;
/** In broom-lengths: the room that a beater of the usual size needs, and how far apart they stand. */
const BENCH = { width: 2, spacing: 3.2 };

/** The classic stadium, with each side's beaters along its own edge. */
export class FullHouse implements Venue<BeatersView, BeatersEvent> {
  readonly view: Container;
  readonly #stadium: Stadium;
  readonly #beaters: Beater[];

  constructor(
    easel: Easel,
    screen: Size,
    seats: readonly SeatLook[],
    { levelIndex, steerers, players }: BeatersView,
    options: BeatersOptions,
  ) {
    const level = itemAt(options.levels, levelIndex);
    const zoom = Math.max(LEAST_NAME_ZOOM, frame(level.pitch, screen).scale / NAME_SCALE);
    const seekers = steerers.map((seat) => itemAt(seats, seat));
    const stadium = new Stadium(easel, screen, seekers, level, options, zoom);
    this.#stadium = stadium;
    this.view = stadium.view;

    // They fill the stands, of which a large screen shows more.
    const touchline = Math.max(...level.pitch.map(({ x }) => x));
    const stands = areaOf(level.pitch, screen).width / 2 - touchline;
    const [edge, size] = [touchline + stands / 2, Math.max(1, stands / BENCH.width)];
    const beaters = range(players.length).filter((seat) => !steerers.includes(seat));
    this.#beaters = beaters.map((seat) => {
      const side = beaters.filter((it) => teamOf(it) === teamOf(seat));
      const place = side.indexOf(seat) - (side.length - 1) / 2;
      const bench = { x: teamOf(seat) === 0 ? -edge : edge, y: place * BENCH.spacing };
      return new Beater(
        stadium,
        { seat, bench, size, zoom, look: seats[seat], name: seats[seat]?.name ?? words.house },
        options,
      );
    });
  }

  draw(moment: Frame<BeatersView>): void {
    this.#stadium.draw(moment);
    for (const beater of this.#beaters) beater.draw(moment);
  }

  react(event: BeatersEvent, view: BeatersView): void {
    // By the time that a catch is shown, the view may have the next snitch.
    const shown = event.kind === "catch" ? { ...view, snitch: undefined } : view;
    this.#stadium.react(spectacleOf(event), shown);
  }
}

function spectacleOf(event: BeatersEvent): Spectacle {
  if (event.kind === "release") return { kind: "go" };
  if (!("seat" in event)) return event;
  return { kind: event.kind === "catch" ? "catch" : "hit", seat: teamOf(event.seat) };
}
