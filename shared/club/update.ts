/** What a change to a party means for its club. The store writes both in one transaction. */
import { unpaidOf } from "../party/bill.ts";
import { faceOf } from "../party/faces.ts";
import { farewellTo } from "../party/farewells.ts";
import { mutedIdsOf, peopleOf, type Party } from "../party/party.ts";
import type { Transfer } from "../party/shares.ts";
import type { Sitting } from "../party/sittings.ts";
import type { Currency } from "../typed/currencies.ts";
import { allPlayed, latestPlayed, type Played } from "./played.ts";
import type { KeptGame } from "./view.ts";

/** A member of the party, or one who has left it. Its first mention makes them one of the club. */
export interface ClubGuest {
  memberId: number;
  name: string;
  badge: number;
  face: string;
  age?: number;
  /** Of somebody who was in the club before. */
  personId?: number;
  keyHash?: string;
}

/** Each list has only what is new or has changed. */
export interface ClubUpdate {
  clubId: string;
  partyId: string;
  theme: string;
  founding?: { name: string; organiserMemberId: number };
  guests: ClubGuest[];
  /** Whom the host has just removed, and just muted. */
  removedIds: number[];
  mutedIds: number[];
  played: Played[];
  presentIds: number[];
  /** Whether what may be shown of people's words and drawings has changed. */
  isRecensored: boolean;
  currency: Currency;
  shelf?: { brought: KeptGame[]; goneTitles: string[] };
  /** All of them, if any has changed. */
  debts?: Transfer[];
}

/** `before` is missing for a party that is new to its club, and `earlier` is then its past. */
export function clubUpdateFor(
  before: Party | undefined,
  after: Party,
  earlier: readonly Sitting[] = [],
): ClubUpdate | undefined {
  if (!after.club) return undefined;
  const read = <Item>(list: (party: Party) => Item[]): [Item[], Item[]] => [
    before ? list(before) : [],
    list(after),
  ];
  const [oldGames, games] = read(keptGamesOf);
  const [brought, gone] = [newIn(oldGames, games), newIn(games, oldGames)];
  const [oldDebts, debts] = read(unpaidOf);
  const hasNewCurrency = before !== undefined && before.currency !== after.currency;
  const goneTitles = gone.map(({ title }) => title);
  const update = {
    guests: newIn(before ? guestsOf(before, oldDebts) : [], guestsOf(after, debts)),
    removedIds: (before ? peopleOf(before) : []).flatMap(({ id, tokenHash }) =>
      farewellTo(after, tokenHash) === "removed" ? id : [],
    ),
    mutedIds: newIn(...read(sortedMutedIds)),
    played: before ? newlyPlayed(before, after) : allPlayed(after, earlier, after.club.since),
    isRecensored: before !== undefined && isRecensored(before, after),
    shelf: brought.length + gone.length > 0 || hasNewCurrency ? { brought, goneTitles } : undefined,
    debts: hasNewCurrency || !isSame(oldDebts, debts) ? debts : undefined,
  };
  const lists = [update.guests, update.removedIds, update.played];
  const isNews = update.isRecensored || update.shelf || update.debts;
  if (!isNews && lists.every((list) => list.length === 0)) return undefined;
  return {
    ...update,
    clubId: after.club.id,
    partyId: after.id,
    theme: after.theme,
    currency: after.currency,
    presentIds: peopleOf(after).flatMap(({ id }) => (after.awayIds.includes(id) ? [] : id)),
  };
}

/** Who has left counts only with a score or money at stake. */
function guestsOf(party: Party, debts: readonly Transfer[]): ClubGuest[] {
  const people = peopleOf(party).map((person) => {
    const { id: memberId, name, badge, age, clubPersonId: personId, clubKeyHash: keyHash } = person;
    return { memberId, name, badge, face: faceOf(person), age, personId, keyHash };
  });
  const involved = new Set([
    ...party.scores.map(({ memberId }) => memberId),
    ...debts.flatMap(({ fromId, toId }) => [fromId, toId]),
  ]);
  const leavers = party.leavers
    .filter(({ id }) => involved.has(id))
    .map((it) => ({ memberId: it.id, name: it.name, badge: it.badge, face: faceOf(it) }));
  return [...people, ...leavers];
}

/** A result that only passes to a namesake is no news: in a club a namesake inherits nothing. */
function newlyPlayed(before: Party, after: Party): Played[] {
  const outcomeOf = (played: Played | undefined): unknown[] =>
    played?.seats.map(({ place, isWinner, points }) => [place, isWinner, points]) ?? [];
  const known = latestPlayed(before);
  return latestPlayed(after).filter(
    (it) => !isSame(outcomeOf(known.find(({ id }) => id === it.id)), outcomeOf(it)),
  );
}

function isRecensored(before: Party, after: Party): boolean {
  const [was, is] = [before.sittings.at(-1), after.sittings.at(-1)];
  return (
    before.filtersWords !== after.filtersWords ||
    !isSame(sortedMutedIds(before), sortedMutedIds(after)) ||
    (was?.id === is?.id && !isSame(was?.hiddenKeys, is?.hiddenKeys))
  );
}

function sortedMutedIds(party: Party): number[] {
  return mutedIdsOf(party).toSorted((one, other) => one - other);
}

function keptGamesOf({ tableTops }: Party): KeptGame[] {
  return tableTops.map(({ id: _id, ownerId: _owner, ...game }) => game);
}

function newIn<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const known = new Set(before.map((item) => JSON.stringify(item)));
  return after.filter((item) => !known.has(JSON.stringify(item)));
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
