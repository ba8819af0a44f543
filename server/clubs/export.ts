/** A whole club as a file. Neither kind holds an age or a token. */
import Papa from "papaparse";
import { asCell } from "../../shared/typed/cells.ts";
import { giveWay } from "../giving-way.ts";
import { readBests } from "../store/clubs/bests.ts";
import type { Club } from "../store/clubs/club.ts";
import { readDebts } from "../store/clubs/debts.ts";
import { gamesAfter } from "../store/clubs/games.ts";
import { readKeepsake } from "../store/clubs/keepsakes.ts";
import type { StoredPerson } from "../store/clubs/people.ts";
import { promptsOf } from "../store/clubs/prompts.ts";
import type { ClubLedger } from "./ledger.ts";
import { tableOf } from "./views.ts";

const HEADINGS = [
  "Played at",
  "Season",
  "Night",
  "Game",
  "Mode",
  "Person id",
  "Name",
  "Place",
  "Won",
  "Points",
];

interface ExportedGame {
  id: string;
  nightId: string;
  season: number;
  theme: string;
  playedAt: string;
  kind: string;
  gameId: string;
  mode: string | undefined;
  title: string | undefined;
  seats: { personId?: number; name: string; place: number; isWinner: boolean; points: number }[];
}

/** A game at a time, since five years of them are megabytes. Others' prompts are for the organiser. */
export async function* exportJson(
  club: Club,
  ledger: ClubLedger,
  asker: StoredPerson,
): AsyncGenerator<string> {
  const { people, row } = club;
  const prompts = (await promptsOf(club))
    .filter(({ person_id }) => asker.id === row.organiser_id || people.find(person_id) === asker)
    .map(({ game_id: gameId, text }) => ({ gameId, text }));
  const head = {
    format: 1,
    name: row.name,
    organiserId: row.organiser_id,
    people: people.known.map(({ id, name, face, status }) => {
      return { id, name, face, isMember: status === "member" };
    }),
    table: tableOf(club, ledger),
    seasons: ledger.seasons,
    nights: ledger.nights.map(({ rows, ...night }) => {
      return {
        ...night,
        people: rows.map(([personId, points, rating]) => ({ personId, points, rating })),
      };
    }),
    records: await readBests(club),
    tableTops: club.tableTops,
    prompts,
    debts: await readDebts(club),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"games":[`;
  let comma = "";
  for await (const game of gamesOf(club)) {
    const { works } = await readKeepsake(club, game.id);
    yield `${comma}\n${JSON.stringify({ ...game, works })}`;
    comma = ",";
  }
  yield "\n]}\n";
}

/** A row for each seat of each game. The mark before the headings says UTF-8. */
export async function* exportCsv(club: Club): AsyncGenerator<string> {
  yield `\uFEFF${Papa.unparse([HEADINGS])}\r\n`;
  for await (const game of gamesOf(club)) {
    const { playedAt, season, theme, kind, gameId, title = gameId, mode = "" } = game;
    const what = [playedAt, season, asCell(theme), asCell(kind === "bonus" ? kind : title), mode];
    const rows = game.seats.map(({ personId, name, place, isWinner, points }) => {
      return [...what, personId, asCell(name), place || "", Number(isWinner), points];
    });
    // A spreadsheet that splits at semicolons must not find a formula inside a name.
    const quotes = (cell: unknown): boolean => typeof cell === "string";
    if (rows.length > 0) yield `${Papa.unparse(rows, { quotes })}\r\n`;
  }
}

async function* gamesOf(club: Club): AsyncGenerator<ExportedGame> {
  const ends = club.seasonEnds;
  for await (const game of gamesAfter(club, 0)) {
    await giveWay();
    const { id, night_id: nightId, theme, played_at: playedAt, kind, game_id: gameId } = game;
    const seats = game.seats.map((seat) => {
      const [personId, name] = [club.people.find(seat.person_id)?.id, club.nameAt(seat)];
      return {
        personId,
        name,
        place: seat.place,
        isWinner: seat.is_winner === 1,
        points: seat.points,
      };
    });
    const season = 1 + ends.filter((end) => end < playedAt).length;
    const [mode, title] = [game.mode ?? undefined, game.title ?? undefined];
    yield { id, nightId, season, theme, playedAt, kind, gameId, mode, title, seats };
  }
}
