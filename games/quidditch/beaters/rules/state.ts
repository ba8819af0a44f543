import { itemAt, type Seat } from "#kit/rules";
import type { Chase } from "../../rules/state.ts";
import { viewChase } from "../../rules/view.ts";
import type { BeatersOptions } from "./options.ts";
import type { BeatersView, Card, Player, Side } from "./schema.ts";

export interface Match extends Chase {
  readonly options: BeatersOptions;
  readonly seats: number;
  steerers: Seat[];
  upNext: Seat[];
  releaseTick: number;
  readonly sides: Side[];
  readonly players: Player[];
  readonly cards: Card[];
}

export function view(match: Match): BeatersView {
  const { seekers, sides, steerers, upNext, releaseTick, players, cards } = match;
  return Object.assign(viewChase(match), {
    tallies: sides.map((side, team) => ({ isImmune: itemAt(seekers, team).isImmune, ...side })),
    steerers: steerers.slice(),
    upNext: upNext.slice(),
    releaseTick,
    players: players.map((player) => ({ ...player })),
    cards: cards.map(({ level, points }) => ({ level, points: points.slice() })),
  });
}
