/** A club's page, and the page of one of its people. */
import type { CareerView, ClubView, NightSummary, TableRow } from "../../shared/club/view.ts";
import { peopleOf, type Party } from "../../shared/party/party.ts";
import { readBests } from "../store/clubs/bests.ts";
import type { Club } from "../store/clubs/club.ts";
import { ageOf, type StoredPerson } from "../store/clubs/people.ts";
import { claimsTo } from "../store/clubs/tokens.ts";
import { careerIn, emptyTotals, rankSeason, ratingOf } from "./ledger.ts";
import type { ClubLedger, Night } from "./ledger.ts";

export async function viewClub(
  club: Club,
  ledger: ClubLedger,
  asker: StoredPerson,
  tonight: Party | undefined,
): Promise<Omit<ClubView, "serverUrl">> {
  const { name, organiser_id: organiserId } = club.row;
  return {
    id: club.id,
    name,
    personId: asker.id,
    organiserId,
    needsAge: ageOf(asker) === undefined,
    people: club.people.known.map((person) => {
      const { id, badge, face, status } = person;
      const { nights } = careerIn(ledger, id);
      return { id, name: person.name, badge, face, isMember: status === "member", nights };
    }),
    table: tableOf(club, ledger),
    nights: ledger.nights.map(summaryOf).toReversed(),
    seasons: ledger.seasons,
    records: await readBests(club),
    tonight: tonight && {
      partyId: tonight.id,
      theme: tonight.theme,
      people: peopleOf(tonight).length,
      startsAt: tonight.startsAt ? new Date(tonight.startsAt).toISOString() : undefined,
    },
    claims: asker.id === organiserId ? await claimsTo(club) : [],
  };
}

/** Somebody who has been removed stays in it until the season ends, if they have played. */
export function tableOf(club: Club, ledger: ClubLedger): TableRow[] {
  const rows = club.people.known
    .filter(({ id, status }) => status === "member" || ledger.season[id])
    .map(({ id, name }) => {
      const rating = ratingOf(careerIn(ledger, id));
      return { personId: id, name, ...(ledger.season[id] ?? emptyTotals()), rating };
    })
    .toSorted((one, other) => other.rating - one.rating);
  return rankSeason(rows);
}

export function viewCareer(ledger: ClubLedger, personId: number): CareerView {
  const career = careerIn(ledger, personId);
  const { points, played, wins, streak } = career;
  const rivals = Object.entries(ledger.careers)
    .map(([id, other]) => {
      const [ahead = 0, behind = 0] = [career.ahead[Number(id)], other?.ahead[personId]];
      return { personId: Number(id), ahead, behind };
    })
    .filter(({ ahead, behind }) => ahead + behind > 0)
    .toSorted((one, other) => other.ahead + other.behind - one.ahead - one.behind);
  const course = ledger.nights.flatMap(({ id: nightId, startedAt, rows }) => {
    const row = rows.find(([id]) => id === personId);
    return row ? { nightId, startedAt, points: row[1], rating: row[2] } : [];
  });
  return { personId, points, played, wins, streak, rating: ratingOf(career), course, rivals };
}

function summaryOf({ id, startedAt, theme, games, rows }: Night): NightSummary {
  const most = rows.reduce((highest, row) => Math.max(highest, row[1]), 1);
  const championIds = rows.filter((row) => row[1] === most).map((row) => row[0]);
  return { id, startedAt, theme, games, people: rows.length, championIds };
}
