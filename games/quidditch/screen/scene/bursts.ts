import type { Point } from "#kit/rules";
import { WHITE } from "#kit/screen";
import type { Paintbox } from "./paintbox.ts";
import { GOLD } from "./skies.ts";

export function burstOfGo({ particles, ring, glow, glint }: Paintbox, at: Point): void {
  particles.emit({ texture: glow, tint: "#fff6c9", sizes: [8, 1], speed: 0, seconds: 0.45 }, at);
  // A ring that closes leads the eye to the snitch.
  particles.emit({ texture: ring, tint: GOLD, sizes: [11, 1], speed: 0, seconds: 0.55 }, at);
  particles.emit(
    { texture: glint, tint: WHITE, sizes: [0.9, 0.2], speed: 10, seconds: 0.6 },
    at,
    14,
  );
}

export function burstOfHit({ particles, ring, star, glow }: Paintbox, at: Point): void {
  particles.emit({ texture: glow, tint: "#ff7a5c", sizes: [4, 2], speed: 0, seconds: 0.25 }, at);
  particles.emit({ texture: ring, tint: WHITE, sizes: [1, 4.5], speed: 0, seconds: 0.35 }, at);
  particles.emit(
    { texture: star, tint: WHITE, sizes: [0.7, 0.2], speed: 12, seconds: 0.55 },
    at,
    10,
  );
}

export function burstOfPuff({ particles, glint }: Paintbox, at: Point): void {
  particles.emit({ texture: glint, tint: WHITE, sizes: [0.8, 0.1], speed: 7, seconds: 0.4 }, at, 9);
}

export function burstOfGold(
  { particles, ring, glow, glint, star }: Paintbox,
  at: Point,
  team: string,
): void {
  particles.emit({ texture: glow, tint: GOLD, sizes: [4, 12], speed: 0, seconds: 0.8 }, at);
  particles.emit({ texture: ring, tint: GOLD, sizes: [1, 15], speed: 0, seconds: 0.9 }, at);
  particles.emit({ texture: ring, tint: team, sizes: [0.5, 9], speed: 0, seconds: 1.2 }, at);
  particles.emit(
    { texture: glint, tint: GOLD, sizes: [1.4, 0.4], speed: 17, seconds: 1.8 },
    at,
    70,
  );
  particles.emit(
    { texture: star, tint: WHITE, sizes: [0.9, 0.4], speed: 12, seconds: 1.6 },
    at,
    24,
  );
  particles.emit({ texture: glint, tint: WHITE, sizes: [1, 0.2], speed: 20, seconds: 1 }, at, 24);
}
