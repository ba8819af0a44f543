import type { SeatLook, Sound } from "#kit/screen";
import { distant, EVENT_SOUNDS as CLASSIC } from "../../../screen/scene/sounds.ts";
import type { TurfEvent } from "../../rules/events.ts";
import type { PrizeKind } from "../../rules/schema.ts";

const SOUNDS: Record<Exclude<TurfEvent["kind"], "prize"> | PrizeKind, Sound> = {
  round: CLASSIC.round,
  go: CLASSIC.go,
  ram: CLASSIC.bump,
  // A squeak that falls into a crunch.
  gnome: [0.8, 0.1, 900, 0, 0.08, 0.25, 1, 1.5, -14, 0, 0, 0, 0, 0.6],
  petrol: [0.7, 0, 90, 0.02, 0.25, 0.2, 2, 1, 1.2, 0, 0, 0, 0.04, 0.2, 0, 0, 0, 0.8, 0, 0.5],
  hurry: CLASSIC["last-lap"],
  time: CLASSIC["timed-out"],
  verdict: CLASSIC.finish,
};

export function soundOf(event: TurfEvent, seats: readonly SeatLook[]): Sound {
  if (!("mower" in event)) return SOUNDS[event.kind];
  const [sound, involved] =
    event.kind === "ram"
      ? [SOUNDS.ram, [event.mower, event.victim]]
      : [SOUNDS[event.prize], [event.mower]];
  return involved.some((mower) => seats[mower]?.isMine) ? sound : distant(sound);
}
