/** What members can do to their club. Each runs in one transaction, which holds the club's lock. */
import { DEED_FIELDS, type DeedFields, type DeedName } from "../../shared/club/deeds.ts";
import { parseClubName } from "../../shared/party/club.ts";
import { pointsFor } from "../../shared/party/scoreboard.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { looksLike } from "../../shared/typed/look-alikes.ts";
import { isSameName, parseText } from "../../shared/typed/text.ts";
import { eraseBests } from "../store/clubs/bests.ts";
import type { Club } from "../store/clubs/club.ts";
import { settleDebts } from "../store/clubs/debts.ts";
import { findGames, writeSeats } from "../store/clubs/games.ts";
import { removePerson } from "../store/clubs/guests.ts";
import { eraseWorks } from "../store/clubs/keepsakes.ts";
import type { StoredPerson } from "../store/clubs/people.ts";
import { dropPrompts } from "../store/clubs/prompts.ts";
import { answerClaim, claimsTo, endTokens } from "../store/clubs/tokens.ts";
import { keyOfPrompt } from "../store/prompts.ts";

export interface Doer {
  club: Club;
  asker: StoredPerson;
  /** Of the token that they ask with. */
  hash: string;
  tonightId: string | undefined;
}

type Outcome = Promise<Refused | undefined> | Refused | undefined;

interface Deed<Fields> {
  /** Who may do it besides the organiser. */
  isAlsoFor?: (askerId: number, fields: Fields) => boolean;
  run(doer: Doer, fields: Fields): Outcome;
}

const anyone = (): boolean => true;
const themselves = (askerId: number, { personId }: { personId: number }): boolean =>
  askerId === personId;

const DEEDS: { [Name in DeedName]: Deed<DeedFields<Name>> } = {
  "rename-club": {
    run({ club }, sent) {
      const name = parseClubName(sent.name);
      return isRefused(name) ? name : club.change({ name });
    },
  },
  "rename-person": {
    isAlsoFor: themselves,
    run({ club }, sent) {
      const name = parseText(sent.name, "name");
      if (isRefused(name)) return name;
      return withPerson(club, sent.personId, (person) => rename(club, person, name));
    },
  },
  "merge-people": {
    run: ({ club }, { personId, intoId }) =>
      withPerson(club, personId, (person) =>
        withPerson(club, intoId, (into) => merge(club, person, into)),
      ),
  },
  "remove-person": {
    run: ({ club, asker }, { personId }) =>
      withPerson(club, personId, (person) =>
        person === asker ? refuse({ code: "hand-over-first" }) : removePerson(club, person),
      ),
  },
  "erase-person": {
    isAlsoFor: themselves,
    run: ({ club }, { personId }) => withPerson(club, personId, (person) => erase(club, person)),
  },
  "hand-over": {
    run({ club }, { personId }) {
      const person = club.people.findMember(personId);
      return person ? club.change({ organiser_id: person.id }) : refuse({ code: "already-gone" });
    },
  },
  "answer-claim": {
    async run({ club }, { claimId, personId }) {
      const isWaiting = (await claimsTo(club)).some(({ id }) => id === claimId);
      if (!isWaiting) return refuse({ code: "already-gone" });
      if (personId === undefined) return answerClaim(club, claimId);
      return withPerson(club, personId, async (person) => {
        await club.people.change(person, { status: "member" });
        return answerClaim(club, claimId, person);
      });
    },
  },
  "close-season": { run: ({ club }, { season }) => closeSeason(club, season) },
  "correct-result": { run: ({ club }, sent) => correctResult(club, sent) },
  "settle-debt": {
    isAlsoFor: (askerId, { fromId, toId }) => askerId === fromId || askerId === toId,
    run: ({ club, tonightId }, { fromId, toId, currency }) =>
      withPerson(club, fromId, (from) =>
        withPerson(club, toId, (to) => settleDebts(club, [from, to], currency, tonightId)),
      ),
  },
  "take-back-prompt": {
    isAlsoFor: anyone,
    run: ({ club, asker }, { gameId, text }) =>
      dropPrompts(club, { person: asker, game_id: gameId, key: keyOfPrompt(text) }),
  },
  "remove-prompts": { run: ({ club }, { gameId }) => dropPrompts(club, { game_id: gameId }) },
  "take-back-game": {
    run({ club }, { title }) {
      const kept = club.tableTops.filter((game) => !isSameName(game.title, title));
      return club.change({ table_tops: JSON.stringify(kept) });
    },
  },
  "sign-out-others": {
    isAlsoFor: anyone,
    run: ({ club, asker, hash }) => endTokens(club, asker, hash),
  },
  "delete-club": { run: ({ club }) => club.delete() },
};

export const DEED_NAMES = Object.keys(DEEDS) as DeedName[];

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- it ties a deed to its fields
export function runDeed<Name extends DeedName>(doer: Doer, name: Name, sent: unknown): Outcome {
  const fields = DEED_FIELDS[name].safeParse(sent).data as DeedFields<Name> | undefined;
  if (!fields) return refuse({ code: "bad-request" });
  const [deed, { id }] = [DEEDS[name], doer.asker];
  const isAllowed = id === doer.club.row.organiser_id || deed.isAlsoFor?.(id, fields);
  return isAllowed ? deed.run(doer, fields) : refuse({ code: "organiser-only" });
}

/** An id that has been merged away is gone: a late tap must not hit the person that it became. */
function withPerson(club: Club, id: number, run: (person: StoredPerson) => Outcome): Outcome {
  const person = club.people.find(id);
  return person?.id === id ? run(person) : refuse({ code: "already-gone" });
}

/** Namesakes can come by different parties, and either may respell the name that they share. */
function rename(club: Club, person: StoredPerson, name: string): Outcome {
  const hasIt = (it: StoredPerson): boolean => looksLike(it.name, name);
  if (!hasIt(person) && club.people.members.some(hasIt))
    return refuse({ code: "name-taken", field: "name" });
  return club.people.change(person, { name });
}

async function merge(
  club: Club,
  person: StoredPerson,
  into: StoredPerson,
): Promise<Refused | undefined> {
  if (person === into) return refuse({ code: "bad-request" });
  if (person.id === club.row.organiser_id) await club.change({ organiser_id: into.id });
  await club.people.merge(person, into);
  return club.voidLedger();
}

/** The longest-standing member takes over from an organiser, and the last one takes the club along. */
async function erase(club: Club, person: StoredPerson): Promise<undefined> {
  const heir = club.people.members.find((other) => other !== person);
  if (!heir) return club.delete();
  if (person.id === club.row.organiser_id) await club.change({ organiser_id: heir.id });
  await endTokens(club, person);
  await eraseWorks(club, person);
  await eraseBests(club, person);
  await dropPrompts(club, { person });
  await club.people.erase(person);
  return club.voidLedger();
}

async function closeSeason(club: Club, season: number): Promise<Refused | undefined> {
  const ends = club.seasonEnds;
  if (season >= 1 && season <= ends.length) return undefined;
  if (season !== ends.length + 1) return refuse({ code: "bad-request" });
  const latest = await club.db
    .selectFrom("club_games")
    .select("played_at")
    .where((it) => it.and({ club_id: club.id, number: club.row.last_game }))
    .executeTakeFirst();
  if (!latest || latest.played_at <= (ends.at(-1) ?? ""))
    return refuse({ code: "nothing-to-crown" });
  // Another node's clock may be ahead of this one's.
  const end = new Date(Math.max(Date.now(), Date.parse(latest.played_at))).toISOString();
  return club.change({ season_ends: JSON.stringify([...ends, end]) });
}

async function correctResult(
  club: Club,
  { sittingId, seats: winners }: DeedFields<"correct-result">,
): Promise<Refused | undefined> {
  const [game] = await findGames(club, "id", sittingId);
  if (!game?.title) return refuse({ code: "no-such-game" });
  if (!winners.every((seat) => game.seats[seat])) return refuse({ code: "did-not-play" });
  const places = game.seats.map(({ seat }) => Number(winners.includes(seat)));
  const weight = game.kind === "bout" ? 0 : game.weight;
  const seats = game.seats.map((it) => {
    const place = Number(winners.includes(it.seat));
    const points = it.person_id === null ? 0 : weight * pointsFor({ places, winners }, it.seat);
    return { ...it, place, is_winner: place, points };
  });
  await writeSeats(club, sittingId, seats);
  return club.voidLedger();
}
