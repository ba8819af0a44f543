import type { Point } from "#kit/rules";
import { circle, faded, fill, glow, TURN, WHITE } from "#kit/screen";
import type { Site } from "./backdrop.ts";
import { spotIn } from "./camera.ts";
import { ringRound, stationsOn } from "./outline.ts";

/** The stadium floats, so its sky is seen all round it. */
export function paintAir(site: Site): void {
  const { brush, sky, camera, hull, chance } = site;
  if (sky.weather === "starry" || sky.weather === "aurora") {
    for (let star = 0; star < 260; star++) {
      fill(brush, circle(spotIn(camera, chance), 0.02 + 0.06 * chance() ** 3), faded(WHITE, 0.85));
    }
  }
  if (sky.weather === "aurora") {
    for (const at of stationsOn(ringRound(hull, 5.5), 7)) {
      glow(brush, at, 3.4, chance() < 0.6 ? "#4dffb8" : "#c46bff", 0.4);
    }
  }
  for (const offset of [8.5, 4.6]) {
    for (const at of stationsOn(ringRound(hull, offset), sky.weather === "storm" ? 3.5 : 6.5)) {
      paintCloud(site, { x: at.x + chance() * 2 - 1, y: at.y + chance() * 2 - 1 });
    }
  }
}

function paintCloud({ brush, sky, chance }: Site, { x, y }: Point): void {
  const puffs = new Path2D();
  for (let puff = -3; puff <= 3; puff++) {
    const radius = 0.85 - Math.abs(puff) * 0.17 + chance() * 0.25;
    const [puffX, puffY] = [x + puff * 0.52, y + (chance() - 0.5) * 0.6];
    puffs.moveTo(puffX + radius, puffY);
    puffs.arc(puffX, puffY, radius, 0, TURN);
  }
  const billow = brush.createLinearGradient(0, y - 0.7, 0, y + 1.1);
  billow.addColorStop(0, faded(sky.cloud, 0.95));
  billow.addColorStop(1, faded(sky.cloud, 0.2));
  fill(brush, puffs, billow);
}
