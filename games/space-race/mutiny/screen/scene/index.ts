import { itemAt } from "#kit/rules";
import { RestingBoard, shareOf, type MakeScene, type SeatLook } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import { START } from "../../../rules/board.ts";
import { GOLD } from "../../../screen/scene/palette.ts";
import type { CupView } from "../../rules/cup.ts";
import { PACE, type MutinyEvent } from "../../rules/events.ts";
import { isDry } from "../../rules/racer.ts";
import { follow } from "../follow.ts";
import { words } from "../words.ts";
import { formationOf, type Act, type Setting } from "./act.ts";
import { Arena } from "./arena.ts";
import { jumpsAct, momentActs } from "./moments.ts";
import { SOUNDS } from "./sounds.ts";
import { volleyActs } from "./volley.ts";

/** What the board shows between events. */
interface Still {
  readonly cup: CupView;
  /** By seat: who has fired, and waits with their engine running. */
  readonly ready: readonly boolean[];
}

export const makeScene: MakeScene<CupView, MutinyEvent> = (stage, seats) => {
  const race = new RestingBoard(
    stage,
    (screen, easel) => new Arena(screen, easel, seats),
    (arena, still: Still) => park(arena, still, seats),
  );
  return {
    show(cup, due) {
      race.show({ cup, ready: seats.map((_, seat) => due.length > 0 && !due.includes(seat)) });
    },
    async play(event) {
      if (!race.still) return;
      const cup = follow(race.still.cup, event);
      const setting = { seats, before: formationOf(race.still.cup), after: formationOf(cup) };
      const beats = actsOf(event, cup, setting).map((act) => ({
        ...act,
        draw: (at: number) => act.draw(race.board, at),
      }));
      const still = { cup, ready: seats.map(() => false) };
      if (beats.length > 0) await race.play(beats, still);
      else race.rest(still);
    },
  };
};

function actsOf(event: MutinyEvent, cup: CupView, setting: Setting): Act[] {
  switch (event.kind) {
    case "volley":
      return volleyActs(event.moves, setting);
    case "jumps":
      return [jumpsAct(event.seats, setting)];
    case "moment":
      return event.isFeatured ? momentActs(event, setting) : [];
    case "standings":
      return [
        {
          ms: PACE.standings,
          sound: SOUNDS.drumRoll,
          draw: ({ standings }, at) => standings.reveal(cup, at),
        },
      ];
    case "race":
      return [lineUp(cup, setting)];
    default:
      return [];
  }
}

function lineUp({ race, races }: CupView, { before, after }: Setting): Act {
  const punchline = race === races ? words.lastGo : words.go;
  const story = { setUp: words.race(race, races), punchline, colour: GOLD, squares: [START] };
  return {
    ms: PACE.race,
    sound: SOUNDS.liftOff,
    draw(arena, progress) {
      arena.standings.hide();
      arena.shift(before, after, Easing.Cubic.InOut(shareOf(progress, 0, 0.6)));
      arena.caption.tell(story, shareOf(progress, 0, 0.1), shareOf(progress, 0.3, 0.45));
    },
  };
}

function park(arena: Arena, { cup, ready }: Still, seats: readonly SeatLook[]): void {
  const formation = formationOf(cup);
  arena.clear();
  arena.shift(formation, formation, 1);
  arena.rockets.forEach((rocket, seat) => {
    const hasRunDry = isDry(itemAt(cup.racers, seat));
    rocket.setDry(hasRunDry);
    rocket.setEngine(itemAt(ready, seat) && !hasRunDry ? "idle" : "off");
    rocket.mark(itemAt(seats, seat).isMine);
  });
  if (cup.phase === "standings") arena.standings.reveal(cup, 1);
}
