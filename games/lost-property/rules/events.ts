import type { Seat } from "#kit/rules";

export type LostEvent =
  | { kind: "joined"; seat: Seat }
  | { kind: "round"; round: number }
  | { kind: "handed-in"; artists: Seat[] }
  | { kind: "lie"; writers: Seat[]; fooled: Seat[] }
  | { kind: "truth"; artist: Seat; finders: Seat[] }
  | { kind: "prize"; artists: Seat[] };
