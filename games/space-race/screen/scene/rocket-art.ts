import {
  badgeLook,
  blend,
  circle,
  faded,
  fill,
  glow,
  INK,
  ORIGIN,
  paintBadge,
  stroke,
  WHITE,
  type Brush,
  type SeatLook,
} from "#kit/screen";

/** How far below a rocket's middle its flame starts. */
export const NOZZLE = 32;

const HULL = new Path2D("M0-46C26-28 27 6 15 28H-15C-27 6-26-28 0-46z");
const FINS = new Path2D("M-18 2Q-35 14-31 38L-14 26H14L31 38Q35 14 18 2z");
const BELL = new Path2D("M-10 27H10L12 35H-12z");
const NOSE = new Path2D("M-20-50H20V-23Q0-30-20-23z");
const BELT = new Path2D("M-22 16Q0 22 22 16V22Q0 28-22 22z");
const FLAME = new Path2D("M-10 0Q-17 18 0 52 17 18 10 0z");
const POINTER = new Path2D("M-11-63H11L0-50z");

/** The hull is all in the player's colour, which is what tells rockets apart on a phone. */
export function paintRocket(brush: Brush, pilot: SeatLook): void {
  const { colour } = badgeLook(pilot.badge);
  for (const part of [FINS, BELL, HULL]) stroke(brush, part, INK, 6);
  fill(brush, BELL, "#9d9ac0");
  fill(brush, FINS, colour);
  fill(brush, FINS, faded(INK, 0.25));
  stroke(brush, HULL, INK, 3);
  fill(brush, HULL, colour);

  brush.save();
  brush.clip(HULL);
  fill(brush, NOSE, faded(WHITE, 0.85));
  fill(brush, BELT, faded(WHITE, 0.85));
  const roundness = [
    faded(WHITE, 0),
    faded(WHITE, 0.3),
    faded(WHITE, 0),
    faded(INK, 0.06),
    faded(INK, 0.4),
  ];
  fill(brush, HULL, blend(brush.createLinearGradient(-22, 0, 22, 0), roundness));
  brush.restore();
  paintBadge(brush, pilot, { x: 0, y: -2 }, 21);
}

export function paintFlame(brush: Brush): void {
  glow(brush, { x: 0, y: 14 }, 32, "#ff8a3d", 0.6);
  fill(
    brush,
    FLAME,
    blend(brush.createLinearGradient(0, 0, 0, 52), ["#ffc53d", "#ff7a33", "#ff3d6e"]),
  );
  brush.scale(0.55, 0.6);
  fill(brush, FLAME, "#fffbe0");
}

/** Marks the rocket whose turn it is. */
export function paintHalo(brush: Brush, badge: number): void {
  const { colour } = badgeLook(badge);
  glow(brush, ORIGIN, 78, colour, 0.75);
  stroke(brush, circle(ORIGIN, 52), faded(colour, 0.35), 9);
  stroke(brush, circle(ORIGIN, 52), WHITE, 3);
  stroke(brush, POINTER, INK, 7);
  stroke(brush, POINTER, colour, 2);
  fill(brush, POINTER, colour);
}
