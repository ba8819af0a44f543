/**
 * A migration. Points and credit went by name, and points were worked out from all the sittings.
 * They become running totals by member, each worth what it was. The shapes and the scoring here are
 * those of the parties that it reads, and must not follow later changes.
 */
import type { Kysely, Migration } from "kysely";
import { nameKey } from "../../shared/typed/text.ts";
import type { Tables } from "./tables.ts";

interface Named {
  id: number;
  name: string;
  badge: number;
}

interface Score extends Omit<Named, "id"> {
  memberId: number;
  points: number;
}

interface Sitting {
  players: (Omit<Score, "points"> & { isBot: boolean })[];
  result?: { places: number[]; winners: number[] };
  scores?: Score[];
}

interface Party {
  members: (Named & { isBot: boolean })[];
  snacks: { provider: Omit<Named, "badge"> }[];
  sittings: Sitting[];
}

const POINTS_BY_PLACE = [0, 3, 2, 1];

export const scoresByPerson: Migration = {
  async up(db: Kysely<Tables>): Promise<void> {
    await db.schema.alterTable("chat").addColumn("receipt", "text").execute();
    for (const { id } of await db.selectFrom("parties").select("id").execute()) {
      const query = db.selectFrom("parties").select("document").where("id", "=", id);
      const document = upgrade((await query.executeTakeFirstOrThrow()).document);
      await db.updateTable("parties").set({ document }).where("id", "=", id).execute();
    }
  },
};

/** A document that is damaged stays as it is, and keeps no other party from opening. */
function upgrade(document: string): string {
  try {
    return JSON.stringify(byPerson(JSON.parse(document) as Party));
  } catch {
    return document;
  }
}

function byPerson(party: Party): object {
  const here = party.members.filter(({ isBot }) => !isBot);
  const gone: Named[] = [];
  const holderOf = (bearer: Named): Named => {
    const holder = [...here, ...gone].find(({ name }) => nameKey(name) === nameKey(bearer.name));
    if (!holder) gone.push(bearer);
    return holder ?? bearer;
  };

  const totals = new Map<number, Score>();
  for (const sitting of party.sittings) {
    const scores = scoresOf(sitting).map((score) => {
      const { memberId, name, badge } = score;
      return { ...score, memberId: holderOf({ id: memberId, name, badge }).id };
    });
    for (const score of scores) {
      const points = score.points + (totals.get(score.memberId)?.points ?? 0);
      totals.set(score.memberId, { ...score, points });
    }
    if (sitting === party.sittings.at(-1) && sitting.result) sitting.scores = scores;
  }
  for (const { provider } of party.snacks) provider.id = holderOf({ ...provider, badge: 0 }).id;

  const leavers = gone.map((it) => ({ ...it, sharesSnacks: true, isMuted: false, picks: {} }));
  const blank = { awayIds: [], farewells: [], snacksTakenBack: [], receipts: [] };
  return { ...party, ...blank, leavers, scores: [...totals.values()] };
}

function scoresOf({ players, result }: Sitting): Score[] {
  return players.flatMap(({ memberId, name, badge, isBot }, seat) => {
    if (!result || isBot || memberId === 0) return [];
    const place = result.winners.length === 0 ? 0 : (result.places[seat] ?? 0);
    return { memberId, name, badge, points: POINTS_BY_PLACE[place] ?? 0 };
  });
}
