import {
  blend,
  circle,
  faded,
  fill,
  glow,
  INK,
  ORIGIN,
  stroke,
  WHITE,
  type Brush,
} from "#kit/screen";
import type { TeamColours } from "../teams.ts";

// A seeker is drawn in hundredths of a broom-length, flying to the right.
const HANDLE = new Path2D("M-60 0H70Q82 0 92-4");
const BRISTLES = new Path2D(
  "M-52-7Q-76-24-108-19L-98-10-116-5-102 1-114 9-97 11-105 20Q-76 24-52 7z",
);
const TWIGS = new Path2D("M-60-4-94-13M-60 0H-98M-60 4-92 14");
const ARMS = new Path2D("M12-24Q38-28 58-5M12 24Q38 28 58 5");
const SHOULDERS = new Path2D("M2-30Q26-32 28 0 26 32 2 30-6 0 2-30z");
const CLOAK = new Path2D(
  "M4-29Q-30-34-72-46-62-28-76-16-60-10-56 0-60 10-76 16-62 28-72 46-30 34 4 29z",
);
const CHEVRON = new Path2D("M-58-40-30 0-58 40");
const FOLDS = new Path2D("M-4-14Q-34-14-70-19M-4 14Q-34 14-70 19");
const FLARE = new Path2D("M0-18Q-50-36-150 0-50 36 0 18 12 0 0-18z");

export function paintBroom(brush: Brush): void {
  stroke(brush, HANDLE, INK, 17);
  stroke(brush, BRISTLES, INK, 8);
  stroke(brush, HANDLE, "#c9854a", 9);
  fill(brush, BRISTLES, blend(brush.createLinearGradient(-52, 0, -116, 0), ["#b8792a", "#ffe19c"]));
  stroke(brush, TWIGS, "#8a5426", 3);
}

export function paintCloak(brush: Brush, { main, trim }: TeamColours): void {
  stroke(brush, CLOAK, INK, 9);
  fill(brush, CLOAK, main);
  brush.clip(CLOAK);
  stroke(brush, CHEVRON, trim, 10);
  stroke(brush, FOLDS, faded(INK, 0.22), 5);
  const roundness = [faded(WHITE, 0.3), faded(WHITE, 0), faded(INK, 0.3)];
  fill(brush, CLOAK, blend(brush.createLinearGradient(0, -44, 0, 44), roundness));
}

export function paintRider(brush: Brush, { main, trim }: TeamColours): void {
  const head = { x: 24, y: 0 };
  stroke(brush, ARMS, INK, 21);
  stroke(brush, SHOULDERS, INK, 8);
  stroke(brush, ARMS, main, 13);
  fill(brush, SHOULDERS, main);
  for (const y of [-5, 5]) fill(brush, circle({ x: 58, y }, 7), trim);
  fill(brush, circle(head, 22), INK);
  fill(brush, circle(head, 18), trim);
  stroke(brush, new Path2D("M9 0H34"), main, 8);
  stroke(brush, new Path2D("M35-12Q43 0 35 12"), "#2b2a55", 8);
  fill(brush, circle({ x: 19, y: -10 }, 4), WHITE);
}

export function paintFlare(brush: Brush, { main, trim }: TeamColours): void {
  glow(brush, ORIGIN, 60, trim, 0.7);
  fill(
    brush,
    FLARE,
    blend(brush.createLinearGradient(0, 0, -150, 0), [trim, main, faded(main, 0.2)]),
  );
  brush.scale(0.55, 0.5);
  fill(brush, FLARE, WHITE);
}

/** Lies under a seeker who is flown from this screen. */
export function paintHalo(brush: Brush, { main }: TeamColours): void {
  glow(brush, ORIGIN, 125, main, 0.5);
  brush.setLineDash([30, 22.4]);
  stroke(brush, circle(ORIGIN, 100), faded(WHITE, 0.85), 7);
}
