import { makeEventCodec, type Seat } from "#kit/rules";

/** One turn. `landed` is where the dice led, and `to` is where a hole there led on to. */
export interface Flight {
  kind: "flight";
  seat: Seat;
  dice: [number, number];
  from: number;
  landed: number;
  to: number;
  /** What is left in the tank. */
  fuel: number;
}

export type SpaceRaceEvent = Flight | { kind: "round"; round: number };

export const events = makeEventCodec<SpaceRaceEvent>({
  flight: ["seat", "dice", "from", "landed", "to", "fuel"],
  round: ["round"],
});

/** How long each part of a flight takes on screen, in ms. */
export const PACE = { dice: 800, hop: 130, jump: 1000, settle: 200 } as const;

export function pace(event: SpaceRaceEvent): number {
  if (event.kind === "round") return 0;
  const jump = event.to === event.landed ? 0 : PACE.jump;
  return PACE.dice + (event.landed - event.from) * PACE.hop + jump + PACE.settle;
}
