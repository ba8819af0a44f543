/** Coming back after leaving. A browser proves who someone is; a name alone takes the host's word. */
import { refuse, type Refused } from "../refusal.ts";
import { isSameName } from "../typed/text.ts";
import { pickedGame } from "./board-games.ts";
import {
  peopleHereOrGone,
  sittingUnderWay,
  type Leaver,
  type Party,
  type Person,
} from "./party.ts";
import { mergeProphets } from "./predictions.ts";
import { addScores } from "./scoreboard.ts";
import { inheritBill, isOnBill } from "./settling.ts";

const LEAVERS_KEPT = 100;

export function noteLeaver(party: Party, person: Person): void {
  const { id, name, badge, face, browserHash, sharesSnacks, isMuted, picks } = person;
  const leaver = { id, name, badge, face, browserHash, sharesSnacks, isMuted, picks };
  party.leavers = [...party.leavers, leaver].slice(-LEAVERS_KEPT);
}

/** Who left this browser under that name, or has that id. They are no longer a leaver. */
export function takeLeaver(
  party: Party,
  {
    name,
    age,
    browserHash,
    leaverId,
  }: Pick<Person, "name" | "age" | "browserHash"> & { leaverId?: number },
): Leaver | undefined {
  const leaver = party.leavers.findLast((it) =>
    leaverId
      ? it.id === leaverId
      : browserHash && it.browserHash === browserHash && isSameName(it.name, name),
  );
  if (!leaver || holdsSeatAbove(party, leaver, age)) return undefined;
  party.leavers = party.leavers.filter((other) => other !== leaver);
  return leaver;
}

/** Whether being this leaver would seat someone of that age in a game that they are too young for. */
function holdsSeatAbove(party: Party, leaver: Leaver, age: number): boolean {
  const isSeated = sittingUnderWay(party)?.players.some(({ memberId }) => memberId === leaver.id);
  return isSeated === true && age < pickedGame(party).minAge;
}

/** Someone of that name who left points, a true prediction, a snack, a share or a game behind. */
export function namesakeOf(party: Party, name: string): Leaver | undefined {
  const hasBelongings = (id: number): boolean =>
    party.scores.some(({ memberId, points }) => memberId === id && points > 0) ||
    (party.prophets ?? []).some(({ memberId, right }) => memberId === id && right > 0) ||
    party.snacks.some(({ provider }) => provider.id === id) ||
    isOnBill(party, id) ||
    party.tableTops.some(({ ownerId }) => ownerId === id);
  return party.leavers.findLast((it) => isSameName(it.name, name) && hasBelongings(it.id));
}

export function answerNamesake(party: Party, person: Person, isSame: boolean): Refused | undefined {
  const leaver = party.leavers.find(({ id }) => id === person.namesakeId);
  if (person.namesakeId === undefined) return refuse({ code: "already-gone" });
  if (leaver && isSame && holdsSeatAbove(party, leaver, person.age)) {
    return refuse({ code: "too-young" });
  }
  person.namesakeId = undefined;
  if (leaver && isSame) inherit(party, person, leaver);
  return undefined;
}

/** Everybody who is or was here from that browser. */
export function usersOf(party: Party, browserHash: string | undefined): Leaver[] {
  if (browserHash === undefined) return [];
  return peopleHereOrGone(party).filter((it) => it.browserHash === browserHash);
}

/** The names that they have left under go with them, or a mute could never be lifted. */
export function mute(party: Party, person: Person, isMuted: boolean): undefined {
  const gone = usersOf(party, person.browserHash).filter((it) => party.leavers.includes(it));
  for (const user of [person, ...gone]) user.isMuted = isMuted;
}

/** Of the tokens and the browsers of all who are muted, here or gone. */
export function mutedHashes(party: Party): string[] {
  const users: (Leaver & { tokenHash?: string })[] = peopleHereOrGone(party);
  const muted = users.filter(({ isMuted }) => isMuted);
  return muted.flatMap((it) => [it.tokenHash, it.browserHash]).filter((it) => it !== undefined);
}

function inherit(party: Party, person: Person, leaver: Leaver): void {
  party.leavers = party.leavers.filter((other) => other !== leaver);
  person.badge = leaver.badge;
  person.face ??= leaver.face;
  person.isMuted ||= leaver.isMuted;
  const { id, name } = person;
  const snacks = [...party.snacks, ...party.snacksTakenBack.map(({ snack }) => snack)];
  for (const snack of snacks) if (snack.provider.id === leaver.id) snack.provider = { id, name };
  for (const wish of party.wishes ?? [])
    if (wish.wisher.id === leaver.id) wish.wisher = { id, name };
  inheritBill(party, person, leaver.id);
  for (const game of party.tableTops) if (game.ownerId === leaver.id) game.ownerId = id;

  const [latest, bouts] = [party.sittings.at(-1), party.knockOut?.flat() ?? []];
  const mentions = [
    party.scores,
    party.evening?.scores,
    party.evening?.gains,
    latest?.players,
    latest?.scores,
    ...bouts.flatMap(({ entrants, through, scores }) => [entrants, through, scores]),
  ].flatMap((list) => list ?? []);
  for (const it of mentions) if (it.memberId === leaver.id) it.memberId = id;
  for (const totals of [party, party.evening])
    if (totals) addScores(totals, totals.scores.splice(0));
  mergeProphets(party, leaver.id, id);
  retakeSeat(party, person);
}

/** A bot has only been keeping their seat in the game under way. */
export function retakeSeat(party: Party, person: Person): void {
  const players = sittingUnderWay(party)?.players ?? [];
  person.isPlaying ||= players.some(({ memberId }) => memberId === person.id);
}
