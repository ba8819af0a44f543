/** What follows from people connecting and dropping out. */
import { peopleOf, sittingUnderWay, type Party, type Person } from "./party.ts";
import { dropClaimTo } from "./claims.ts";

export function noteWhoIsAway(party: Party, onlineIds: ReadonlySet<number>): void {
  party.awayIds = peopleOf(party).flatMap(({ id }) => (onlineIds.has(id) ? [] : id));
}

/** All that was arranged for their absence ends. */
export function welcomeBack(party: Party, person: Person, browserHash?: string): void {
  person.browserHash = browserHash ?? person.browserHash;
  dropClaimTo(party, person.id);
  if (person.id === party.hostId) party.formerHostId = undefined;
  const sitting = sittingUnderWay(party);
  if (sitting) sitting.standInIds &&= sitting.standInIds.filter((id) => id !== person.id);
}
