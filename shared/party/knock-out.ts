/** A tournament for a game of two, when more than two want to play it. */
import { gameById, isGameId } from "../games/catalog.ts";
import { range } from "../lists.ts";
import { refuse, type Refused } from "../refusal.ts";
import { pickedGame } from "./board-games.ts";
import { nextBout, peopleOf, sittingUnderWay } from "./party.ts";
import type { Entrant, Party, Person } from "./party.ts";

const FEWEST_ENTRANTS = 3;

export function offersKnockOut(party: Party): boolean {
  const { gameId } = party;
  const hasOne = isGameId(gameId) && gameById(gameId).forKnockOut !== undefined;
  return hasOne && !nextBout(party) && entrantsOf(party).length >= FEWEST_ENTRANTS;
}

/** Those who have waited longest play first, and any byes go to the others. */
export function drawKnockOut(party: Party): Refused | undefined {
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  if (!offersKnockOut(party)) return refuse({ code: "no-knock-out" });
  const entrants = entrantsOf(party).map(({ id, name, badge }) => ({ memberId: id, name, badge }));
  let bouts = 2;
  while (bouts * 2 < entrants.length) bouts *= 2;
  const pairs = entrants.length - bouts;

  party.knockOut = [
    range(bouts).map((at) => ({ entrants: entrants.splice(0, at < pairs ? 2 : 1) })),
  ];
  return undefined;
}

/** A bout that both or neither won is played again. */
export function decideBout(party: Party, winnerIds: readonly number[]): void {
  const bout = nextBout(party);
  if (bout && winnerIds.length === 1) {
    bout.through = bout.entrants.filter(({ memberId }) => winnerIds.includes(memberId));
  }
}

/** Gives walkovers, and draws each round once the last is over, until a bout can be played. */
export function advanceKnockOut(party: Party): void {
  const round = party.knockOut?.at(-1);
  if (!round || sittingUnderWay(party)) return;
  const willing = entrantsOf(party);
  const isWilling = ({ memberId }: Entrant): boolean => willing.some(({ id }) => id === memberId);

  for (let bout = nextBout(party); bout; bout = nextBout(party)) {
    const present = bout.entrants.filter(isWilling);
    if (present.length === 2) return;
    bout.through = present;
  }
  if (round.length === 1) return;
  party.knockOut?.push(
    range(round.length / 2).map((at) => ({
      entrants: round.slice(2 * at, 2 * at + 2).flatMap(({ through = [] }) => through),
    })),
  );
  advanceKnockOut(party);
}

function entrantsOf(party: Party): Person[] {
  const { minAge } = pickedGame(party);
  const willing = peopleOf(party).filter(({ playsNext, age }) => playsNext && age >= minAge);
  return party.line.flatMap((waiting) => willing.find(({ id }) => id === waiting) ?? []);
}
