import { range } from "#kit/rules";
import {
  BLACK,
  blend,
  faded,
  fill,
  font,
  glow,
  roundedBox,
  stamp,
  stroke,
  WHITE,
  type Brush,
} from "#kit/screen";
import { paintDiscards, paintRack, paintShoe } from "./furniture.ts";
import { railAt, type Felt, type Layout } from "./layout.ts";
import { packLines, writeOnArc } from "./lettering.ts";
import { BRASS, GOLD, IVORY } from "./palette.ts";
import { LAYERS, place, type Piece } from "./piece.ts";
import { SUITS } from "./suits.ts";

/** The padding, from its foot to its crest: a colour, and a share of the rail's width. */
const PADDING = [
  ["#2c1017", 1],
  ["#451a23", 0.88],
  ["#57222b", 0.72],
  ["#672b35", 0.52],
  ["#763742", 0.3],
  ["#83434e", 0.12],
] as const;

/** The room, and the table with all that never moves on it. */
export function paintTable(brush: Brush, layout: Felt): void {
  const { screen, rail } = layout;
  const outline = outlineOf(layout);
  const middle = { x: 0, y: screen.height / 2 };
  fill(brush, roundedBox(middle, screen.width, screen.height, 0), "#14122e");
  glow(brush, middle, Math.max(screen.width, screen.height), "#4a3590", 0.7);
  for (const spread of [2.2, 1.8, 1.4])
    stroke(brush, outline, faded(BLACK, 0.14), rail.width * spread);

  brush.save();
  brush.clip(outline);
  const lamp = brush.createRadialGradient(
    0,
    rail.depth * 0.42,
    0,
    0,
    rail.depth * 0.42,
    Math.max(rail.reach, rail.depth * 0.6) * 1.25,
  );
  fill(brush, outline, blend(lamp, ["#17915f", "#0f704f", "#073d31"]));
  paintWeave(brush, layout);
  for (const spread of [2.6, 2.1, 1.7])
    stroke(brush, outline, faded(BLACK, 0.08), rail.width * spread);
  stroke(brush, outline, BRASS, rail.width * 1.18);
  brush.restore();

  for (const [colour, share] of PADDING) stroke(brush, outline, colour, rail.width * share);
  brush.save();
  brush.lineCap = "butt";
  brush.setLineDash([1.5, rail.width * 2.4]);
  stroke(brush, outline, faded(BLACK, 0.4), rail.width);
  brush.restore();

  paintRack(brush, layout.rack);
  paintDiscards(brush, layout.discards);
  paintShoe(brush, layout.shoe);
}

/** The rules are known only once there is a view, so they are a piece and no part of the table. */
export function printHouseRules(layout: Layout, sentences: readonly string[]): Piece {
  const { y, size, room } = layout.print;
  const art = {
    id: sentences.join(" "),
    size: { width: Math.min(layout.screen.width, room * 1.8), height: size * 10 },
    scale: 1,
    paint(brush: Brush) {
      brush.translate(0, -y);
      paintHouseRules(brush, layout, sentences);
    },
  };
  return place("rules", art, { x: 0, y }, LAYERS.glow);
}

/** The first sentence is the headline. Those that there is no room for are left out. */
function paintHouseRules(
  brush: Brush,
  { print, isCramped }: Layout,
  sentences: readonly string[],
): void {
  const [headline = "", ...rest] = sentences;
  const { radius, size, small } = print;
  brush.translate(0, print.y - radius);
  brush.font = font(size);
  brush.fillStyle = GOLD;
  writeOnArc(brush, headline, radius);

  const half = brush.measureText(headline).width / 2;
  SUITS.forEach(({ pip }, index) => {
    const side = index < 2 ? 1 : -1;
    brush.save();
    brush.rotate((side * (half + size * (0.9 + (index % 2) * 0.85))) / radius);
    stamp(brush, pip, { x: 0, y: radius - size * 0.33 }, size * 0.62, faded(GOLD, 0.7));
    brush.restore();
  });
  if (!isCramped) {
    const sweep = (half + size * 2.5) / radius;
    const band = new Path2D();
    band.arc(0, 0, radius - size * 1.1, Math.PI / 2 - sweep, Math.PI / 2 + sweep);
    band.arc(0, 0, radius + size * 0.45, Math.PI / 2 + sweep, Math.PI / 2 - sweep, true);
    band.closePath();
    stroke(brush, band, faded(GOLD, 0.6), size / 18);
  }

  brush.font = font(small);
  brush.fillStyle = faded(IVORY, 0.85);
  const first = radius + (isCramped ? 0 : size * 0.6);
  packLines(brush, rest, print.room)
    .slice(0, print.lines)
    .forEach((line, index) => writeOnArc(brush, line, first + (index + 1) * small * 1.4));
}

function outlineOf(layout: Felt): Path2D {
  const { reach, width } = layout.rail;
  const outline = new Path2D();
  outline.moveTo(-reach, -width * 2);
  for (const step of range(181)) {
    const x = -Math.cos((step / 180) * Math.PI) * reach;
    outline.lineTo(x, railAt(layout, x));
  }
  outline.lineTo(reach, -width * 2);
  return outline;
}

/** Fine threads, and a damask of the four suits. */
function paintWeave(brush: Brush, { rail }: Felt): void {
  const threads = new Path2D();
  for (let x = -rail.reach - rail.depth; x < rail.reach; x += 4) {
    threads.moveTo(x, 0);
    threads.lineTo(x + rail.depth, rail.depth);
  }
  stroke(brush, threads, faded(BLACK, 0.05), 1);

  const pitch = Math.max(30, rail.width * 1.5);
  const columns = Math.ceil(rail.reach / pitch);
  for (const row of range(Math.ceil(rail.depth / pitch) + 1)) {
    for (const column of range(columns * 2 + 1)) {
      const at = { x: (column - columns + (row % 2) / 2) * pitch, y: row * pitch };
      const suit = SUITS[(column + row * 2) % SUITS.length];
      if (suit) stamp(brush, suit.pip, at, pitch * 0.3, faded(WHITE, 0.03));
    }
  }
}
