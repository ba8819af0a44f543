import { circle, faded, fill, glow, ORIGIN, stepFrom, stroke, TURN, WHITE } from "#kit/screen";
import type { Site } from "./backdrop.ts";
import { spotIn } from "./camera.ts";
import { line, polygon, reachAt, ringRound, stationsOn } from "./outline.ts";
import type { Sky } from "./skies.ts";
import { STANDS, teamAt } from "./stands-art.ts";

const FAR = 18;
const CHALK = faded(WHITE, 0.45);

/** Each adds the darker parts of its pattern to a path that is filled even-odd. */
const MOWINGS: Record<Sky["mowing"], (path: Path2D, band: number) => void> = {
  stripes: (path, band) => path.rect(band * 3 - 0.75, -FAR, 1.5, 2 * FAR),
  checks(path, band) {
    path.rect(band * 4, -FAR, 2, 2 * FAR);
    path.rect(-FAR, band * 4, 2 * FAR, 2);
  },
  diamonds(path, band) {
    const turned = new DOMMatrix().rotate(45);
    const checks = new Path2D();
    MOWINGS.checks(checks, band);
    path.addPath(checks, turned);
  },
  rings: (path, band) => path.addPath(circle(ORIGIN, (band + 7) * 1.25)),
  rays(path, band) {
    const edges = [-0.25, 0.25].map((side) =>
      stepFrom(ORIGIN, ((band + side) * TURN) / 13 + TURN / 4, FAR),
    );
    path.addPath(polygon([ORIGIN, ...edges]));
  },
};

/** The pitch is an island in a moat, which makes its shape plain while the barrier is unseen. */
export function paintGround(site: Site): void {
  const { brush, level, sky, hull } = site;
  const pitch = polygon(level.pitch);
  paintMoat(site);
  stroke(brush, pitch, faded(WHITE, 0.2), 0.72);
  stroke(brush, pitch, faded(sky.shade, 0.7), 0.44);
  stroke(brush, pitch, "#e3d5b3", 0.3);
  fill(brush, pitch, sky.grass[0]);

  brush.save();
  brush.clip(pitch);
  const mown = new Path2D();
  for (let band = -6; band <= 6; band++) MOWINGS[sky.mowing](mown, band);
  brush.fillStyle = sky.grass[1];
  // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- a canvas, not an array
  brush.fill(mown, "evenodd");
  paintTurf(site);
  paintMarkings(site);
  if (sky.gloom > 0.2) {
    for (const at of stationsOn(hull, 12)) glow(brush, at, 4.5, sky.light, 0.2);
  }
  brush.translate(sky.shadow.x * 0.4, sky.shadow.y * 0.4);
  stroke(brush, pitch, faded(sky.shade, 0.2), 0.7);
  brush.restore();
}

function paintMoat({ brush, sky, hull, camera, chance }: Site): void {
  const moat = polygon(ringRound(hull, STANDS.front));
  fill(brush, moat, sky.water);
  const waves = new Path2D();
  for (let wave = 0; wave < 420; wave++) {
    const { x, y } = spotIn(camera, chance);
    waves.moveTo(x - 0.25, y);
    waves.quadraticCurveTo(x, y + 0.14, x + 0.25, y);
  }
  brush.save();
  brush.clip(moat);
  stroke(brush, waves, faded(WHITE, 0.22), 0.05);
  brush.restore();
  stroke(brush, moat, "#c49a66", 0.12);
}

function paintTurf({ brush, sky, camera, chance }: Site): void {
  for (const colour of [faded(sky.shade, 0.16), faded(sky.light, 0.13)]) {
    const tufts = new Path2D();
    for (let tuft = 0; tuft < 450; tuft++) {
      const { x, y } = spotIn(camera, chance);
      tufts.moveTo(x - 0.08, y - 0.14);
      tufts.lineTo(x, y);
      tufts.lineTo(x + 0.07, y - 0.18);
    }
    stroke(brush, tufts, colour, 0.04);
  }
  const isWet = sky.weather === "storm";
  for (let patch = 0; patch < 34; patch++) {
    const { x, y } = spotIn(camera, chance);
    const litter = new Path2D();
    for (let piece = 0; piece < 5; piece++) {
      const size = (isWet ? 0.55 : 0.07) * (0.5 + chance() / 2);
      const [pieceX, pieceY] = [x + chance() * 1.1, y + chance() * (isWet ? 0.5 : 1.1)];
      litter.moveTo(pieceX + size, pieceY);
      litter.ellipse(pieceX, pieceY, size, size * 0.65, 0, 0, TURN);
    }
    fill(brush, litter, faded(sky.litter, isWet ? 0.13 : 0.55));
  }
}

function paintMarkings({ brush, level }: Site): void {
  stroke(brush, line({ x: 0, y: -FAR }, { x: 0, y: -2.4 }), CHALK, 0.09);
  stroke(brush, line({ x: 0, y: FAR }, { x: 0, y: 2.4 }), CHALK, 0.09);
  stroke(brush, circle(ORIGIN, 2.4), CHALK, 0.09);
  const compass = Array.from({ length: 16 }, (_, point) =>
    stepFrom(ORIGIN, (point * TURN) / 16, point % 2 === 1 ? 0.55 : point % 4 === 0 ? 2 : 1.3),
  );
  fill(brush, polygon(compass), faded(WHITE, 0.12));
  for (const side of [-1, 1]) {
    const end = { x: side * reachAt(level.pitch, 0), y: 0 };
    fill(brush, circle(end, 3.8), faded(teamAt(end).main, 0.16));
    stroke(brush, circle(end, 3.8), CHALK, 0.09);
  }
  for (const start of level.starts)
    stroke(brush, circle(start, 0.75), faded(teamAt(start).trim, 0.5), 0.07);
}
