/** What a club's history makes of the game that has just ended, for the presenter. */
import type { ClubNews } from "../../shared/party/schema.ts";
import { recordsBrokenAt } from "../store/clubs/bests.ts";
import type { Club } from "../store/clubs/club.ts";
import { findGames } from "../store/clubs/games.ts";
import { careerIn, type Finisher, type ClubLedger } from "./ledger.ts";
import { ledgerGameOf } from "./ledgers.ts";

const SHORTEST_STREAK = 3;
/** Two are rivals who have met this often, with neither more than two games ahead. */
const FEWEST_MEETINGS = 6;
const WIDEST_GAP = 2;

/** The best first. A game that others have followed has none, since the ledger has moved on. */
export async function newsOf(
  club: Club,
  ledger: ClubLedger,
  sittingId: string,
): Promise<ClubNews[]> {
  const [game] = await findGames(club, "id", sittingId);
  const [bonus] = await findGames(club, "id", `${sittingId}-knock-out`);
  if (!game || (bonus ?? game).number !== club.row.last_game) return [];
  const nameOf = (id: number | undefined): string => club.people.find(id)?.name ?? "";
  const item = (kind: ClubNews["kind"], id: number, figure: number, otherId?: number): ClubNews => {
    return { sittingId, kind, who: nameOf(id), other: nameOf(otherId), figure, otherFigure: 0 };
  };

  const { finishers } = ledgerGameOf(club, game);
  const careers = finishers.map(({ personId }) => ({ personId, ...careerIn(ledger, personId) }));
  const longest = (key: "streak" | "lostStreak"): typeof careers =>
    careers
      .filter((career) => career[key] >= SHORTEST_STREAK)
      .toSorted((one, other) => other[key] - one[key])
      .slice(0, 1);
  const records = await recordsBrokenAt(club, sittingId);
  return [
    ...records.slice(0, 1).map(({ personId, figure }) => item("record", personId, figure)),
    ...longest("lostStreak").map((it) => item("streak-ended", it.personId, it.lostStreak)),
    ...longest("streak").map((it) => item("streak", it.personId, it.streak)),
    ...rivalriesAmong(ledger, finishers)
      .slice(0, 1)
      .map(({ id, otherId, ahead, behind }) => {
        return { ...item("rivalry", id, ahead, otherId), otherFigure: behind };
      }),
  ];
}

/** Between a winner and somebody that they have just beaten. The longest first. */
function rivalriesAmong(
  ledger: ClubLedger,
  finishers: readonly Finisher[],
): { id: number; otherId: number; ahead: number; behind: number }[] {
  const losers = finishers.filter(({ isWinner }) => !isWinner);
  return finishers
    .filter(({ isWinner }) => isWinner)
    .flatMap(({ personId: id }) =>
      losers.map(({ personId: otherId }) => {
        const ahead = careerIn(ledger, id).ahead[otherId] ?? 0;
        return { id, otherId, ahead, behind: careerIn(ledger, otherId).ahead[id] ?? 0 };
      }),
    )
    .filter((it) => it.ahead + it.behind >= FEWEST_MEETINGS)
    .filter((it) => Math.abs(it.ahead - it.behind) <= WIDEST_GAP)
    .toSorted((one, other) => other.ahead + other.behind - one.ahead - one.behind);
}
