/** What each player chooses for themselves in the lobby, such as a brand of mower. */
import type { SeatPick } from "../kit/contract.ts";
import { itemAt } from "../lists.ts";
import { refuse, type Refused } from "../refusal.ts";
import { pickedRules } from "./board-games.ts";
import { findPerson, playersOf, sittingUnderWay, type Party, type Person } from "./party.ts";

export function choose(party: Party, person: Person, choice: string): Refused | undefined {
  const pick = pickedRules(party)?.pick;
  if (!pick) return refuse({ code: "no-such-option", key: choice, known: [] });
  const { option: field, choices } = pick;
  if (!choices.includes(choice)) return refuse({ code: "not-a-choice", field, choices });
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  if (!person.isPlaying) return refuse({ code: "not-seated" });

  const others = playersOf(party).flatMap(({ id }) => (id === person.id ? [] : [id]));
  const taken = grantedPicks(party, pick, others).filter((wanted) => wanted !== undefined);
  const refused = pick.refuse(taken, choice);
  if (!refused) person.picks[party.gameId] = choice;
  return refused;
}

/** For these members, in order. Bots, and those who have not chosen, get what fewest have. */
export function picksOf(party: Party, memberIds: readonly number[]): string[] {
  const pick = pickedRules(party)?.pick;
  if (!pick) return [];
  const picks = grantedPicks(party, pick, memberIds);
  const holders = (choice: string): number => picks.filter((it) => it === choice).length;
  const rarest = (): string =>
    itemAt(
      pick.choices.toSorted((a, b) => holders(a) - holders(b)),
      0,
    );
  return picks.map((wanted, seat) => (picks[seat] = wanted ?? rarest()));
}

/** A choice from an earlier table may clash with those at this one. */
function grantedPicks(
  party: Party,
  pick: SeatPick,
  memberIds: readonly number[],
): (string | undefined)[] {
  const taken: string[] = [];
  return memberIds.map((memberId) => {
    const wanted = findPerson(party, memberId)?.picks[party.gameId];
    if (wanted === undefined || pick.refuse(taken, wanted)) return undefined;
    taken.push(wanted);
    return wanted;
  });
}
