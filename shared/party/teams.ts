/** Who is on which side, in a game where even seats play odd ones. */
import type { Random } from "../kit/random.ts";
import { teamOf } from "../kit/teams.ts";
import { refuse, type Refused } from "../refusal.ts";
import { pickedRules } from "./board-games.ts";
import { playersOf, sittingUnderWay, type Member, type Party } from "./party.ts";
import type { Score } from "./scoreboard.ts";

/** The players by seat: in joining order, but for teams that have been shuffled or balanced. */
export function lineUpOf(party: Party): Member[] {
  const players = playersOf(party);
  if (!pickedRules(party)?.hasTeams) return players;
  const shuffled = party.lineUp?.flatMap((id) => players.find((it) => it.id === id) ?? []);
  return [...new Set([...(shuffled ?? []), ...players])];
}

/** From the best down, two at a time: the better of each two joins the side with fewer points. */
export function balanceTeams(party: Party, scores: readonly Score[], random: Random): void {
  if (!pickedRules(party)?.hasTeams) return;
  const pointsOf = (id = 0): number => scores.find((it) => it.memberId === id)?.points ?? 0;
  const ids = random.shuffle(playersOf(party).map(({ id }) => id));
  const ranked = ids.toSorted((one, other) => pointsOf(other) - pointsOf(one));
  let evenLead = 0;
  party.lineUp = [];
  while (ranked.length > 0) {
    const two = ranked.splice(0, 2);
    if (evenLead > 0) two.reverse();
    evenLead += pointsOf(two[0]) - pointsOf(two[1]);
    party.lineUp.push(...two);
  }
}

export function shuffleTeams(party: Party, random: Random): Refused | undefined {
  if (!pickedRules(party)?.hasTeams) return refuse({ code: "no-teams" });
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  const before = lineUpOf(party).map(({ id }) => id);
  const after = random.shuffle([...before]);
  const movers = after.filter((id, seat) => teamOf(seat) !== teamOf(before.indexOf(id)));
  // By chance they can be the same teams, and the button would seem not to work.
  const isSame = movers.length === 0 || (movers.length === after.length && after.length > 2);
  party.lineUp = isSame ? [...after.slice(0, 2).toReversed(), ...after.slice(2)] : after;
  return undefined;
}
