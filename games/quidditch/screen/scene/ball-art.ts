import {
  blend,
  circle,
  faded,
  fill,
  glow,
  INK,
  ORIGIN,
  radiate,
  stepFrom,
  stroke,
  TURN,
  WHITE,
  type Brush,
} from "#kit/screen";
import { polygon } from "./outline.ts";
import { GOLD } from "./skies.ts";

// In hundredths of a broom-length.
const WING = new Path2D("M0-4Q26-46 82-40 76-24 62-22 60-8 44-9 36 6 0 6z");
const VEINS = new Path2D("M6 0Q30-22 62-24M8 2Q26-8 44-10");
const BROWS = new Path2D("M6-6 24-24 28-8zM6 6 24 24 28 8z");

function paintSphere(brush: Brush, radius: number, colours: string[]): void {
  const light = brush.createRadialGradient(-radius * 0.35, -radius * 0.4, 0, 0, 0, radius * 1.1);
  fill(brush, circle(ORIGIN, radius), blend(light, colours));
}

export function starPath(points: number, outer: number, inner: number): Path2D {
  return polygon(
    Array.from({ length: points * 2 }, (_, at) =>
      stepFrom(ORIGIN, (at * TURN) / (points * 2), at % 2 === 0 ? outer : inner),
    ),
  );
}

export function paintSnitch(brush: Brush): void {
  fill(brush, circle(ORIGIN, 35), "#4a2a05");
  paintSphere(brush, 30, ["#fffbe0", GOLD, "#f0a416", "#b8690a"]);
  fill(brush, starPath(4, 19, 6), faded("#a35c08", 0.55));
  fill(brush, circle({ x: -11, y: -13 }, 6), WHITE);
}

export function paintWing(brush: Brush): void {
  stroke(brush, WING, "#4a2a05", 8);
  fill(brush, WING, blend(brush.createLinearGradient(0, 0, 80, -30), ["#ffe9a3", WHITE, WHITE]));
  stroke(brush, VEINS, "#e0ac3d", 3);
}

/** Light within shade, so that the snitch stands out on bright grass as well as by night. */
export function paintAura(brush: Brush): void {
  radiate(
    brush,
    ORIGIN,
    170,
    [0.4, 0.4, 0.3, 0].map((alpha) => faded(INK, alpha)),
  );
  glow(brush, ORIGIN, 135, GOLD, 1);
}

export function paintBludger(brush: Brush): void {
  const spikes = starPath(9, 134, 80);
  stroke(brush, spikes, INK, 14);
  fill(brush, spikes, WHITE);
  fill(brush, circle(ORIGIN, 92), INK);
  paintSphere(brush, 84, ["#d4d2e8", "#6a6788", "#2b2845"]);
  stroke(brush, circle(ORIGIN, 46), "#ff4a2e", 18);
  for (let rivet = 0; rivet < 6; rivet++)
    fill(brush, circle(stepFrom(ORIGIN, (rivet * TURN) / 6, 68), 7), "#b8b6d1");
}

export function paintHunter(brush: Brush): void {
  const spikes = starPath(7, 142, 70);
  stroke(brush, spikes, INK, 14);
  fill(
    brush,
    spikes,
    blend(brush.createRadialGradient(0, 0, 70, 0, 0, 142), ["#e01447", "#ffc2d1"]),
  );
  fill(brush, circle(ORIGIN, 92), INK);
  paintSphere(brush, 84, ["#c92c5c", "#66123d", "#1f0a1f"]);
}

/** A hunter's glare, to the right. It turns to its prey while the spikes spin. */
export function paintGlare(brush: Brush): void {
  brush.scale(2.4, 2.4);
  stroke(brush, BROWS, "#ff2e63", 6);
  fill(brush, BROWS, "#fff3f0");
}
