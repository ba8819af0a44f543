import { distance, itemAt } from "#kit/rules";
import {
  badgeLook,
  fill,
  INK,
  mix,
  ORIGIN,
  paintBadge,
  roundedBox,
  stroke,
  WHITE,
  write,
} from "#kit/screen";
import type { Brush, Easel, SeatLook } from "#kit/screen";
import { Container, Sprite, Texture, type PointData, type Size } from "pixi.js";
import { FINISH, JUMPS } from "../../../rules/board.ts";
import { middleOf, type Layout } from "../../../screen/scene/layout.ts";
import { berth } from "../../../screen/scene/poses.ts";
import { nicknamesOf } from "../nicknames.ts";
import { legible, widthOf } from "./lettering.ts";
import { keptOn, spotTags } from "./tag-spots.ts";

const ROCKET = { width: 58, height: 84 };
const LANDMARK = { width: 64, height: 56 };
/** A move needs only the formations that it goes between. */
const FORMATIONS_KEPT = 4;
/** With more on one square, their tags would bury the track, and their faces have to do. */
const MOST_TAGGED = 4;
/** With more, a small board has room for the tags of lone rockets only. */
const FEW_SEATS = 6;

interface Tag {
  readonly plate: Sprite;
  readonly string: Sprite;
  readonly size: Size;
  readonly isMine: boolean;
}

/** From a rocket to its tag, and 1 if that is shown or else 0. */
type Offset = PointData & { shown: number };

/** A name on a string for each rocket that is not in a crowd, and always for my own. */
export class Tags {
  readonly plates: Container = new Container();
  readonly strings: Container = new Container();
  readonly #layout: Layout;
  readonly #tags: readonly Tag[];
  readonly #offsets = new Map<string, Offset[]>();
  readonly #mostTagged: number;

  constructor(easel: Easel, layout: Layout, seats: readonly SeatLook[]) {
    const letters = legible(layout, 27, 11);
    const isSmall = letters > 27;
    const most = seats.length <= 4 ? 16 : isSmall ? 9 : 11;
    const names = nicknamesOf(seats, most);
    this.#layout = layout;
    this.#mostTagged = isSmall && seats.length > FEW_SEATS ? 1 : MOST_TAGGED;
    this.#tags = seats.map((look, seat) => {
      const size = { width: 0, height: letters * 1.36 };
      const sheet = { width: letters * (most + 3), height: letters * 2.1 };
      const texture = easel.bake(sheet, layout.scale, (brush) => {
        size.width = paintPlate(brush, { ...look, name: itemAt(names, seat) }, letters, most);
      });
      const tint = badgeLook(look.badge).colour;
      const string = new Sprite({ texture: Texture.WHITE, anchor: { x: 0, y: 0.5 }, tint });
      return {
        plate: this.plates.addChild(new Sprite(texture)),
        string: this.strings.addChild(string),
        size,
        isMine: look.isMine,
      };
    });
  }

  /** Ties each tag to its rocket, which is `share` of the way from one formation to the next. */
  trail(
    rockets: readonly PointData[],
    from: readonly number[],
    to: readonly number[],
    share: number,
  ): void {
    const [before, after] = [this.#offsetsIn(from), this.#offsetsIn(to)];
    this.#tags.forEach(({ plate, string, size }, seat) => {
      const [rocket, one, other] = [
        itemAt(rockets, seat),
        itemAt(before, seat),
        itemAt(after, seat),
      ];
      const at = keptOn(this.#layout.size, {
        ...size,
        x: rocket.x + mix(one.x, other.x, share),
        y: rocket.y + mix(one.y, other.y, share),
      });
      plate.position.set(at.x, at.y);
      plate.scale.set(mix(one.shown, other.shown, share));
      string.position.set(rocket.x, rocket.y);
      string.rotation = Math.atan2(at.y - rocket.y, at.x - rocket.x);
      string.setSize(distance(rocket, at), 3);
    });
  }

  fade(seat: number, alpha: number): void {
    const { plate, string } = itemAt(this.#tags, seat);
    plate.alpha = alpha;
    string.alpha = alpha * 0.7;
  }

  /** By seat, when the rockets are parked on these squares. */
  #offsetsIn(squares: readonly number[]): Offset[] {
    const known = this.#offsets.get(squares.join());
    if (known) return known;

    const layout = this.#layout;
    const rockets = squares.map((_, seat) => {
      const { x, y, size } = berth(layout, squares, seat);
      return { x, y, width: ROCKET.width * size, height: ROCKET.height * size };
    });
    const landmarks = [...JUMPS.keys(), FINISH].map((it) => ({
      ...middleOf(layout, it),
      ...LANDMARK,
    }));
    const sizes = this.#tags.map(({ size, isMine }, seat) => {
      const sharers = squares.filter((square) => square === squares[seat]).length;
      return isMine || sharers <= this.#mostTagged ? size : undefined;
    });
    const offsets = spotTags(sizes, { screen: layout.size, rockets, landmarks }).map(
      (spot, seat) => {
        const { x, y } = itemAt(rockets, seat);
        return { x: spot.x - x, y: spot.y - y, shown: sizes[seat] ? 1 : 0 };
      },
    );
    const [oldest = ""] = this.#offsets.keys();
    if (this.#offsets.size >= FORMATIONS_KEPT) this.#offsets.delete(oldest);
    this.#offsets.set(squares.join(), offsets);
    return offsets;
  }
}

/** @returns how wide it came out */
function paintPlate(brush: Brush, look: SeatLook, letters: number, most: number): number {
  const { colour } = badgeLook(look.badge);
  const room = Math.min(widthOf(brush, look.name, letters), letters * most * 0.52);
  const width = room + letters * 1.9;
  const plate = roundedBox(ORIGIN, width, letters * 1.3, letters);
  stroke(brush, plate, look.isMine ? WHITE : INK, look.isMine ? letters * 0.65 : 4);
  stroke(brush, plate, INK, 4);
  fill(brush, plate, colour);
  paintBadge(brush, look, { x: letters * 0.62 - width / 2, y: 0 }, letters * 0.6);
  write(brush, look.name, { x: letters * 0.55, y: 0 }, { size: letters, colour: INK, room });
  return width;
}
