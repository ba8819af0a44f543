/** Everybody flies, the sights lock on, the dice are fired, and those who are hit tumble back. */
import { itemAt } from "#kit/rules";
import { hump, mix, prefersCalm, shareOf, TURN } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import { FINISH } from "../../../rules/board.ts";
import type { Layout } from "../../../screen/scene/layout.ts";
import { BLACK_HOLE } from "../../../screen/scene/palette.ts";
import { between } from "../../../screen/scene/between.ts";
import { aloft, alone, berth, type Pose } from "../../../screen/scene/poses.ts";
import { PACE } from "../../rules/events.ts";
import type { Move, Shot } from "../../rules/volley.ts";
import { words } from "../words.ts";
import { captionNames, type Act, type Setting } from "./act.ts";
import type { Arena, Formation } from "./arena.ts";
import type { Story } from "./caption.ts";
import { SOUNDS } from "./sounds.ts";

/** The share of the firing for which one die is in the air. */
const AIRBORNE = 0.55;
/** So many shots at one rocket are worth a caption: at least three, and half of all. */
const MOB = { least: 3, share: 0.5 };

type Fired = Shot & { seat: number };

export function volleyActs(moves: readonly Move[], setting: Setting): Act[] {
  const { before, after } = setting;
  const flown = moves.map((move) => Math.min(FINISH, move.flown));
  // The largest dice come last.
  const shots = moves
    .flatMap(({ seat, shot }) => (shot ? [{ ...shot, seat }] : []))
    .toSorted((one, other) => one.pips - other.pips);
  const mob = mobStory(shots, flown, setting);

  return [
    {
      ms: PACE.volley.fly,
      sound: SOUNDS.liftOff,
      draw(arena, progress) {
        travel(arena, before, flown, Easing.Sinusoidal.InOut(progress), () => 0);
        arena.rockets.forEach((rocket, seat) => {
          rocket.setEngine(before[seat] === flown[seat] || progress === 1 ? "off" : "full");
        });
      },
    },
    {
      ms: PACE.volley.aim,
      sound: SOUNDS.lockOn,
      draw(arena, progress) {
        arena.shift(flown, flown, 1);
        lockOn(arena, shots, shareOf(progress, 0, 0.6));
        if (mob) arena.caption.tell(mob, shareOf(progress, 0, 0.4), 0);
      },
    },
    {
      ms: PACE.volley.fire,
      sound: SOUNDS.fire,
      draw(arena, progress) {
        arena.shift(flown, flown, 1);
        fire(arena, shots, progress);
        if (mob) arena.caption.tell(mob, 1, shareOf(progress, 0.55, 0.7));
        if (progress < 1) return;
        arena.shake.jolt(mob ? 1 : 0.6);
        for (const { target } of shots)
          arena.sparks.scatter("arrival", arena.positionOf(target), 9);
      },
    },
    {
      ms: PACE.volley.knock,
      sound: SOUNDS.knock,
      draw(arena, progress) {
        const share = Easing.Cubic.Out(progress);
        const spin = (seat: number): number => (flown[seat] === after[seat] ? 0 : -TURN * share);
        travel(arena, flown, after, share, spin);
        strike(arena, shots, moves, progress);
        if (mob) arena.caption.tell(mob, shareOf(progress, 1, 0.85), 1);
      },
    },
  ];
}

/** Along the track, square by square. */
function travel(
  arena: Arena,
  from: Formation,
  to: Formation,
  share: number,
  spin: (seat: number) => number,
): void {
  arena.shift(from, to, share, () => {
    arena.rockets.forEach((rocket, seat) => {
      if (from[seat] === to[seat]) return;
      const pose = onTrack(arena.layout, from, to, seat, share);
      rocket.place({ ...pose, rotation: pose.rotation + (prefersCalm() ? 0 : spin(seat)) });
    });
  });
}

/** A rocket keeps to its own side of the road, so that those who set out together stay apart. */
function onTrack(
  layout: Layout,
  from: Formation,
  to: Formation,
  seat: number,
  share: number,
): Pose {
  const [first, last] = [itemAt(from, seat), itemAt(to, seat)];
  const along = mix(first, last, share);
  const road = between(
    aloft(layout, Math.floor(along)),
    aloft(layout, Math.ceil(along)),
    along % 1,
  );
  const parked = between(berth(layout, from, seat), berth(layout, to, seat), share);
  const middle = between(alone(layout, first), alone(layout, last), share);
  return {
    x: road.x + parked.x - middle.x,
    y: road.y + parked.y - middle.y,
    rotation: mix(parked.rotation, road.rotation, Math.min(1, hump(share) * 3)),
    size: parked.size,
  };
}

function lockOn(arena: Arena, shots: readonly Fired[], share: number): void {
  for (const { target } of shots) {
    const sight = itemAt(arena.shots.sights, target);
    sight.position.copyFrom(arena.positionOf(target));
    sight.scale.set(prefersCalm() ? 1 : mix(2.2, 1, Easing.Cubic.Out(share)));
    sight.alpha = share;
  }
}

function fire(arena: Arena, shots: readonly Fired[], progress: number): void {
  shots.forEach(({ seat, pips, target }, at) => {
    const cue = ((1 - AIRBORNE) * at) / Math.max(1, shots.length - 1);
    const missile = itemAt(arena.shots.missiles, seat);
    missile.fly(
      pips,
      arena.positionOf(seat),
      arena.positionOf(target),
      shareOf(progress, cue, cue + AIRBORNE),
    );
  });
}

/** The die that counts shoves its victim back, and the others fall away. */
function strike(
  arena: Arena,
  shots: readonly Fired[],
  moves: readonly Move[],
  progress: number,
): void {
  for (const { seat, pips, target } of shots) {
    const { die, trail } = itemAt(arena.shots.missiles, seat);
    const counts = pips === itemAt(moves, target).knock;
    const { x, y } = arena.positionOf(target);
    const lift = counts ? -44 * shareOf(progress, 0, 0.2) : 160 * progress;
    die.position.set(x, y + lift);
    die.alpha = counts ? shareOf(progress, 1, 0.8) : shareOf(progress, 0.5, 0);
    trail.alpha = shareOf(progress, 0.6, 0);
    itemAt(arena.shots.sights, target).alpha = 0;
  }
}

function mobStory(shots: readonly Fired[], flown: Formation, setting: Setting): Story | undefined {
  const counts = flown.map((_, seat) => shots.filter(({ target }) => target === seat).length);
  const most = Math.max(...counts);
  if (most < Math.max(MOB.least, flown.length * MOB.share)) return undefined;
  const seat = counts.indexOf(most);
  return {
    setUp: words.mobbed(itemAt(captionNames(setting), seat)),
    punchline: words.shots(most),
    colour: BLACK_HOLE,
    victim: itemAt(setting.seats, seat),
    squares: [itemAt(flown, seat), ...flown],
  };
}
