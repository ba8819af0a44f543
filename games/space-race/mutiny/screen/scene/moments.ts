/** What follows a volley: the holes, and the moments that get a caption. */
import { itemAt } from "#kit/rules";
import { hump, shareOf, type Sound } from "#kit/screen";
import { arcFrom } from "../../../screen/scene/arcs.ts";
import { BLACK_HOLE, GOLD, WORMHOLE } from "../../../screen/scene/palette.ts";
import { drawPassage } from "../../../screen/scene/passage.ts";
import { berth } from "../../../screen/scene/poses.ts";
import { jumpSound, SOUNDS as CLASSIC } from "../../../screen/scene/sounds.ts";
import { PACE, type Moment, type Twist } from "../../rules/events.ts";
import { jokeOf } from "../../text/tell.ts";
import { words } from "../words.ts";
import { captionNames, type Act, type Setting } from "./act.ts";
import type { Arena } from "./arena.ts";
import type { Story } from "./caption.ts";
import { SOUNDS } from "./sounds.ts";

const MOODS: Record<Twist, { colour: string; sound: Sound }> = {
  wormhole: { colour: WORMHOLE, sound: CLASSIC.wormhole },
  boosted: { colour: WORMHOLE, sound: CLASSIC.wormhole },
  saved: { colour: WORMHOLE, sound: SOUNDS.relief },
  fell: { colour: BLACK_HOLE, sound: CLASSIC.blackHole },
  pushed: { colour: BLACK_HOLE, sound: CLASSIC.blackHole },
  robbed: { colour: BLACK_HOLE, sound: SOUNDS.letDown },
  denied: { colour: BLACK_HOLE, sound: SOUNDS.letDown },
  dry: { colour: BLACK_HOLE, sound: CLASSIC.sputter },
  home: { colour: GOLD, sound: CLASSIC.finish },
};

export function jumpsAct(seats: readonly number[], setting: Setting): Act {
  const first = itemAt(seats, 0);
  return {
    ms: PACE.jumps,
    sound: jumpSound(itemAt(setting.before, first), itemAt(setting.after, first)),
    draw: (arena, progress) => passThrough(arena, seats, setting, progress),
  };
}

export function momentActs(moment: Moment, setting: Setting): Act[] {
  const { seat, twist, culprits, knock, landed, to } = moment;
  const { seats, before, after } = setting;
  const { colour, sound } = MOODS[twist];
  const cast = [seat, ...culprits];
  const story: Story = {
    ...jokeOf(words, moment, captionNames(setting)),
    colour,
    culprit: culprits.map((culprit) => itemAt(seats, culprit))[0],
    victim: itemAt(seats, seat),
    squares: [landed, to],
  };
  return [
    {
      ms: PACE.moment.setUp,
      sound: SOUNDS.drumRoll,
      draw(arena, progress) {
        const entrance = shareOf(progress, 0, 0.2);
        arena.spotlight(cast, entrance);
        arena.caption.tell(story, entrance, 0);
        itemAt(arena.rockets, seat).mark(true);
        // The shot again, now that all can see whose it was.
        for (const culprit of culprits) {
          const [from, at] = [arena.positionOf(culprit), arena.positionOf(seat)];
          itemAt(arena.shots.missiles, culprit).fly(knock, from, at, shareOf(progress, 0.1, 0.95));
        }
        if (progress === 1) react(arena, moment);
      },
    },
    {
      ms: PACE.moment.punch,
      sound,
      draw(arena, progress) {
        arena.shots.hide();
        arena.spotlight(cast, 1);
        arena.caption.tell(story, 1, shareOf(progress, 0, 0.25));
        if (to === landed) return arena.shift(before, after, 1);
        passThrough(arena, [seat], setting, progress);
        arena.beam.light(arcFrom(arena.arcs, landed), colour, hump(progress));
      },
    },
    {
      ms: PACE.moment.hold,
      draw(arena, progress) {
        const exit = shareOf(progress, 1, 0.75);
        arena.shift(after, after, 1);
        arena.spotlight(cast, exit);
        arena.caption.tell(story, exit, 1);
      },
    },
  ];
}

function react(arena: Arena, { seat, twist }: Moment): void {
  if (twist === "home") arena.sparks.scatter("finish", arena.positionOf(seat), 60);
  if (twist === "dry") itemAt(arena.rockets, seat).cough();
  if (twist === "pushed" || twist === "denied") arena.shake.jolt(0.8);
}

function passThrough(
  arena: Arena,
  seats: readonly number[],
  setting: Setting,
  progress: number,
): void {
  const { before, after } = setting;
  arena.shift(before, after, progress, () => {
    for (const seat of seats) {
      const passage = {
        landed: itemAt(before, seat),
        to: itemAt(after, seat),
        entry: berth(arena.layout, before, seat),
        exit: berth(arena.layout, after, seat),
      };
      drawPassage(arena, itemAt(arena.rockets, seat), passage, progress);
    }
  });
}
