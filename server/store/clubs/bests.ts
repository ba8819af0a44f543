/** Each person's best at each kind of feat, with its match. The best of those are the records. */
import type { Best } from "../../../shared/club/view.ts";
import type { Feat } from "../../../shared/kit/awards.ts";
import type { MatchRecord } from "../../../shared/match/record.ts";
import type { Club } from "./club.ts";
import { findGames, type StoredGame } from "./games.ts";
import type { StoredPerson } from "./people.ts";

type Row = { person_id: number; document: string };

function meritOf({ figure, isLowBest }: Feat): number {
  return isLowBest ? -figure : figure;
}

/** Gives whether any was a personal best. Of equals, the earlier stands. */
export async function writeBests(club: Club, game: StoredGame, feats: Feat[]): Promise<boolean> {
  let isAnyBest = false;
  // The best first, so that only it can break a record.
  for (const feat of feats.toSorted((one, other) => meritOf(other) - meritOf(one))) {
    const person = club.people.find(game.seats[feat.who]?.person_id);
    if (person && (await writeBest(club, game, feat, person))) isAnyBest = true;
  }
  return isAnyBest;
}

async function writeBest(
  club: Club,
  game: StoredGame,
  feat: Feat,
  person: StoredPerson,
): Promise<boolean> {
  const { kind, course = "", figure, who: seat, from, to } = feat;
  const what = { gameId: game.game_id, mode: game.mode ?? undefined, kind, course };
  const key = { club_id: club.id, feat: JSON.stringify(Object.values(what)) };
  const rivals = await club.db
    .selectFrom("club_bests")
    .select(["person_id", "merit"])
    .where((it) => it.and(key))
    .execute();
  const unbeaten = rivals.filter(({ merit }) => merit >= meritOf(feat));
  if (unbeaten.some(({ person_id }) => club.people.find(person_id) === person)) return false;

  const best = { ...what, figure, playedAt: game.played_at, matchId: game.id, seat, from, to };
  const row = {
    merit: meritOf(feat),
    sitting_id: game.id,
    broke_record: Number(rivals.length > 0 && unbeaten.length === 0),
    document: JSON.stringify(best satisfies Omit<Best, "personId">),
  };
  await club.db
    .insertInto("club_bests")
    .values({ ...key, person_id: person.id, ...row })
    .onConflict((conflict) => conflict.columns(["club_id", "feat", "person_id"]).doUpdateSet(row))
    .execute();
  return true;
}

/** The club's best at each feat, or with `person` their own. */
export async function readBests(club: Club, person?: StoredPerson): Promise<Best[]> {
  const all = club.db.selectFrom("club_bests").where("club_id", "=", club.id);
  const wanted = person ? all.where("person_id", "in", club.people.idsOf(person)) : all;
  const tops = wanted.select((it) => ["feat", it.fn.max("merit").as("merit")]).groupBy("feat");
  const rows = await wanted
    .innerJoin(tops.as("tops"), (join) =>
      join.onRef("tops.feat", "=", "club_bests.feat").onRef("tops.merit", "=", "club_bests.merit"),
    )
    .select(["club_bests.feat", "person_id", "document"])
    .orderBy("club_bests.feat")
    .execute();
  const earliest = new Map<string, Best>();
  for (const row of rows) {
    const [best, rival] = [bestOf(club, row), earliest.get(row.feat)];
    if (!rival || best.playedAt < rival.playedAt) earliest.set(row.feat, best);
  }
  return [...earliest.values()];
}

export async function recordsBrokenAt(club: Club, sittingId: string): Promise<Best[]> {
  const rows = await club.db
    .selectFrom("club_bests")
    .select(["person_id", "document"])
    .where((it) => it.and({ club_id: club.id, sitting_id: sittingId, broke_record: 1 }))
    .execute();
  return rows.map((row) => bestOf(club, row));
}

function bestOf(club: Club, { person_id, document }: Row): Best {
  const personId = club.people.find(person_id)?.id ?? person_id;
  return { ...(JSON.parse(document) as Omit<Best, "personId">), personId };
}

export async function eraseBests(club: Club, person: StoredPerson): Promise<void> {
  const query = club.db.deleteFrom("club_bests").where("club_id", "=", club.id);
  await query.where("person_id", "in", club.people.idsOf(person)).execute();
  await pruneReplays(club);
}

/** Names are put in as it is read, so that it follows a change of name, and an erasure. */
export async function writeReplay(club: Club, record: MatchRecord): Promise<void> {
  const seats = record.seats.map((seat) => ({ ...seat, name: "" }));
  const row = {
    club_id: club.id,
    sitting_id: record.id,
    record: JSON.stringify({ ...record, seats }),
  };
  const query = club.db.insertInto("club_replays").values(row);
  await query.onConflict((conflict) => conflict.doNothing()).execute();
  await pruneReplays(club);
}

export async function readReplay(club: Club, sittingId: string): Promise<MatchRecord | undefined> {
  const row = await club.db
    .selectFrom("club_replays")
    .select("record")
    .where((it) => it.and({ club_id: club.id, sitting_id: sittingId }))
    .executeTakeFirst();
  const [game] = await findGames(club, "id", sittingId);
  if (!row || !game) return undefined;
  const record = JSON.parse(row.record) as MatchRecord;
  const seats = record.seats.map((seat, at) => ({ ...seat, name: club.nameAt(game.seats[at]) }));
  return { ...record, seats };
}

async function pruneReplays({ db, id }: Club): Promise<void> {
  const needed = db.selectFrom("club_bests").select("sitting_id").where("club_id", "=", id);
  const query = db.deleteFrom("club_replays").where("club_id", "=", id);
  await query.where("sitting_id", "not in", needed).execute();
}
