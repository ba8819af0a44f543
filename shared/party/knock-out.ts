/** A tournament of bouts between two, when more than two want to play. */
import { itemAt, placesOf, range } from "../lists.ts";
import { refuse, type Refused } from "../refusal.ts";
import { isKeptByHost, pickedGame } from "./board-games.ts";
import { isAway, nextBout, peopleOf, sittingUnderWay, type Player } from "./party.ts";
import type { Party, Person } from "./party.ts";
import { addScores, scoresFor, takeBackScores, type Score } from "./scoreboard.ts";
import type { Sitting } from "./sittings.ts";

const FEWEST_ENTRANTS = 3;

interface Entrant extends Omit<Player, "isBot"> {
  isSwappedOut?: true;
}

export interface Bout {
  /** Two, or fewer where there is a bye. */
  readonly entrants: Entrant[];
  /** Set once it is decided: its winner, or nobody if both withdrew. */
  through?: Entrant[];
  /** The latest playing of it. A walkover has none. */
  sittingId?: string;
  /** Of a final that is decided: what the whole knock-out added to the scoreboard. */
  scores?: Score[];
}

export function offersKnockOut(party: Party): boolean {
  const { minPlayers, maxPlayers } = pickedGame(party);
  const isForTwo = minPlayers <= 2 && maxPlayers >= 2 && !isKeptByHost(party);
  return isForTwo && !nextBout(party) && possibleEntrants(party).length >= FEWEST_ENTRANTS;
}

/** Those who have waited longest play first, and any byes go to the others. */
export function drawKnockOut(party: Party): Refused | undefined {
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  if (!offersKnockOut(party)) return refuse({ code: "no-knock-out" });
  const willing = possibleEntrants(party);
  const present = willing.filter((person) => !isAway(party, person));
  // Those who are away are drawn only to make up the numbers, and then last.
  const drawn = present.length >= FEWEST_ENTRANTS ? present : new Set([...present, ...willing]);
  const entrants = Array.from(drawn, ({ id, name, badge }) => ({ memberId: id, name, badge }));
  let bouts = 2;
  while (bouts * 2 < entrants.length) bouts *= 2;
  const pairs = entrants.length - bouts;

  party.knockOut = [
    range(bouts).map((at) => ({ entrants: entrants.splice(0, at < pairs ? 2 : 1) })),
  ];
  return undefined;
}

/** A bout that both or neither won is played again. */
export function decideBout(party: Party, { id, players, result }: Sitting): void {
  const bout = boutPlayedAs(party, id);
  const [winner, rival] = result?.winners ?? [];
  if (!bout || winner === undefined || rival !== undefined) return;
  bout.through = bout.entrants.filter((it) => it.memberId === itemAt(players, winner).memberId);
}

/** Undoes the latest bout that was played, with the walkovers and draws that followed from it. */
export function reopenBout(party: Party, { id }: Sitting): void {
  const [bout, rounds] = [boutPlayedAs(party, id), party.knockOut];
  if (!bout || !rounds) return;
  takeBackScores(party, rounds.at(-1)?.[0]?.scores);
  party.knockOut = rounds.slice(0, rounds.findIndex((round) => round.includes(bout)) + 1);
  Object.assign(bout, { through: undefined, scores: undefined });
}

/** Their next bout is a walkover. False if they are not in the running. */
export function withdraw(party: Party, { id }: Person): boolean {
  const remaining = party.knockOut?.at(-1)?.flatMap((bout) => bout.through ?? bout.entrants);
  const entrant = remaining?.find(({ memberId }) => memberId === id);
  if (entrant) entrant.isSwappedOut = true;
  return entrant !== undefined;
}

/** Gives walkovers, and draws each round once the last is over, until a bout can be played. */
export function advanceKnockOut(party: Party): void {
  const round = party.knockOut?.at(-1);
  if (!round || sittingUnderWay(party)) return;
  const willing = possibleEntrants(party);
  const isWilling = ({ memberId, isSwappedOut }: Entrant): boolean =>
    !isSwappedOut && willing.some(({ id }) => id === memberId);

  for (let bout = nextBout(party); bout; bout = nextBout(party)) {
    const present = bout.entrants.filter(isWilling);
    if (present.length === 2) return;
    bout.through = present;
  }
  if (round.length === 1) return scoreKnockOut(party, itemAt(round, 0));
  party.knockOut?.push(
    range(round.length / 2).map((at) => ({
      entrants: round.slice(2 * at, 2 * at + 2).flatMap(({ through = [] }) => through),
    })),
  );
  advanceKnockOut(party);
}

/** Once, as one game in which those who went out in the same round share a place. */
function scoreKnockOut(party: Party, final: Bout): void {
  const rounds = party.knockOut ?? [];
  const bouts = rounds.flat();
  if (final.scores || !bouts.some(({ sittingId }) => sittingId)) return;
  const entrants = itemAt(rounds, 0).flatMap((bout) => bout.entrants);
  const roundsSurvived = entrants.map(
    ({ memberId }) => bouts.filter(({ through }) => through?.[0]?.memberId === memberId).length,
  );
  final.scores = scoresFor(entrants, {
    places: placesOf(roundsSurvived, (one, other) => one > other),
    winners: range(entrants.length).filter((at) => roundsSurvived[at] === rounds.length),
  });
  addScores(party, final.scores);
}

function boutPlayedAs({ knockOut }: Party, sittingId: string): Bout | undefined {
  return knockOut?.flat().find((bout) => bout.sittingId === sittingId);
}

function possibleEntrants(party: Party): Person[] {
  const { minAge } = pickedGame(party);
  const willing = peopleOf(party).filter(({ playsNext, age }) => playsNext && age >= minAge);
  return party.line.flatMap((waiting) => willing.find(({ id }) => id === waiting) ?? []);
}
