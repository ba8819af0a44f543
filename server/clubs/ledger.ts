/** A club's tables and ratings, as they follow from its results, one game after another. */
import { rate, rating as firstSkill, type Rating } from "openskill";
import type { ClosedSeason, Totals } from "../../shared/club/view.ts";
import { itemAt } from "../../shared/lists.ts";
import { rankByPoints } from "../../shared/party/scoreboard.ts";

/** Keeps a rating able to move after years of games. It is the library's suggested value. */
const TAU = 25 / 300;
const FIRST_RATING = 1000;
const RATING_PER_MU = 40;
const PODIUM = 3;

export interface Career extends Totals {
  skill: Rating;
  nights: number;
  streak: number;
  /** The streak that their latest game ended, if it did. */
  lostStreak: number;
  /** By person: in how many games they finished ahead of them. */
  ahead: Partial<Record<number, number>>;
}

export interface Night {
  id: string;
  startedAt: string;
  theme: string;
  games: number;
  /** Everybody who was there. */
  rows: [personId: number, points: number, rating: number][];
}

export interface ClubLedger {
  careers: Partial<Record<number, Career>>;
  season: Partial<Record<number, Totals>>;
  seasons: ClosedSeason[];
  nights: Night[];
}

export interface Finisher {
  personId: number;
  /** From 1, or 0 for one who was not ranked. */
  place: number;
  isWinner: boolean;
  points: number;
}

export interface LedgerGame {
  night: Pick<Night, "id" | "theme">;
  playedAt: string;
  /** It gives points, and is no game. */
  isBonus: boolean;
  /** Whether anybody won, be it a bot. */
  isDecided: boolean;
  finishers: Finisher[];
  presentIds: number[];
}

export function emptyLedger(): ClubLedger {
  return { careers: {}, season: {}, seasons: [], nights: [] };
}

export function emptyTotals(): Totals {
  return { points: 0, played: 0, wins: 0 };
}

export function careerIn({ careers }: ClubLedger, personId: number): Career {
  const start = { nights: 0, streak: 0, lostStreak: 0, ahead: {} };
  return careers[personId] ?? { ...emptyTotals(), skill: firstSkill(), ...start };
}

export function ratingOf({ skill }: Career): number {
  return Math.round(FIRST_RATING + RATING_PER_MU * (skill.mu - firstSkill().mu));
}

export function enterGame(ledger: ClubLedger, game: LedgerGame): void {
  const { finishers, isBonus } = game;
  const everybody = new Set([...finishers.map(({ personId }) => personId), ...game.presentIds]);
  for (const id of everybody) ledger.careers[id] = careerIn(ledger, id);

  for (const { personId, points, isWinner } of finishers) {
    const career = careerIn(ledger, personId);
    for (const totals of [career, (ledger.season[personId] ??= emptyTotals())]) {
      totals.points += points;
      totals.played += Number(!isBonus);
      totals.wins += Number(isWinner);
    }
    if (isBonus) continue;
    career.lostStreak = isWinner ? 0 : career.streak;
    career.streak = isWinner ? career.streak + 1 : 0;
  }
  if (game.isDecided && finishers.length > 1) rateFinishers(ledger, finishers);
  enterInNight(ledger, game, everybody);
}

/** Closes each season that had ended before `moment`, and without one all that have. */
export function closeSeasons(ledger: ClubLedger, ends: readonly string[], moment?: string): void {
  for (const closedAt of ends.slice(ledger.seasons.length)) {
    if (moment !== undefined && moment <= closedAt) return;
    const rows = Object.entries(ledger.season).map(([id, totals = emptyTotals()]) => ({
      personId: Number(id),
      ...totals,
    }));
    const measure = measureOf(rows);
    const podium = rankSeason(rows)
      .filter((row) => row[measure] > 0 && row.place <= PODIUM)
      .map(({ personId, points, place }) => ({ personId, points, place }));
    ledger.seasons.push({ closedAt, podium });
    ledger.season = {};
  }
}

/** The best first. Equals share a place, and keep their order. */
export function rankSeason<Row extends Totals>(rows: readonly Row[]): (Row & { place: number })[] {
  const measure = measureOf(rows);
  const ranked = rankByPoints(rows.map((row) => ({ row, points: row[measure] })));
  return ranked.map(({ row, place }) => ({ ...row, place }));
}

/** A game that everybody wins gives no points, so a season of only those goes by its wins. */
function measureOf(rows: readonly Totals[]): keyof Totals {
  return rows.some(({ points }) => points > 0) ? "points" : "wins";
}

/** Among the people alone: beating a bot proves nothing. */
function rateFinishers(ledger: ClubLedger, finishers: readonly Finisher[]): void {
  const last = Math.max(...finishers.map(({ place }) => place)) + 1;
  const rank = finishers.map(({ place }) => place || last);
  if (new Set(rank).size === 1) return;
  const careers = finishers.map(({ personId }) => careerIn(ledger, personId));
  const rated = rate(
    careers.map(({ skill }) => [skill]),
    { rank, tau: TAU },
  );
  for (const [at, career] of careers.entries()) {
    career.skill = itemAt(itemAt(rated, at), 0);
    for (const [otherAt, { personId }] of finishers.entries()) {
      if (itemAt(rank, at) < itemAt(rank, otherAt))
        career.ahead[personId] = (career.ahead[personId] ?? 0) + 1;
    }
  }
}

function enterInNight(ledger: ClubLedger, game: LedgerGame, everybody: ReadonlySet<number>): void {
  let night = ledger.nights.findLast(({ id }) => id === game.night.id);
  if (!night)
    ledger.nights.push((night = { ...game.night, startedAt: game.playedAt, games: 0, rows: [] }));
  night.games += Number(!game.isBonus);
  for (const personId of everybody) {
    const career = careerIn(ledger, personId);
    let row = night.rows.find(([id]) => id === personId);
    if (!row) {
      night.rows.push((row = [personId, 0, 0]));
      career.nights++;
    }
    row[1] += game.finishers.find((it) => it.personId === personId)?.points ?? 0;
    row[2] = ratingOf(career);
  }
}
