import type { Selectable, Updateable } from "kysely";
import type { ClubGuest } from "../../../shared/club/update.ts";
import { AGES } from "../../../shared/limits.ts";
import type { Tables, Db } from "../tables.ts";

export type StoredPerson = Selectable<Tables["club_people"]>;

const YEAR_MS = 365.25 * 24 * 3_600_000;
const BLANK = { name: "", badge: 0, face: "", age: null, age_at: null };

/** A merge rewrites no result: an id that was merged leads to the person that it became. */
export class People {
  private readonly db: Db;
  private readonly clubId: string;
  private readonly rows: Map<number, StoredPerson>;

  private constructor(db: Db, clubId: string, rows: StoredPerson[]) {
    this.db = db;
    this.clubId = clubId;
    this.rows = new Map(rows.map((row) => [row.id, row]));
  }

  static async read(db: Db, clubId: string): Promise<People> {
    const query = db.selectFrom("club_people").selectAll().where("club_id", "=", clubId);
    return new People(db, clubId, await query.orderBy("id").execute());
  }

  /** Members and those who were removed, the longest-standing first. */
  get known(): StoredPerson[] {
    return [...this.rows.values()].filter((row) => this.find(row.id) === row);
  }

  get members(): StoredPerson[] {
    return this.known.filter(({ status }) => status === "member");
  }

  /** Nobody, if they have been erased. */
  find(id: number | null | undefined): StoredPerson | undefined {
    const row = this.rows.get(id ?? 0);
    if (row?.status === "merged") return this.find(row.merged_into);
    return row?.status === "erased" ? undefined : row;
  }

  findMember(id: number | null | undefined): StoredPerson | undefined {
    const person = this.find(id);
    return person?.status === "member" ? person : undefined;
  }

  /** Their own, and all that were merged into it. */
  idsOf(person: StoredPerson): number[] {
    return [...this.rows.keys()].filter((id) => this.find(id) === person);
  }

  async add({ name, badge, face, age }: ClubGuest): Promise<StoredPerson> {
    const identity = { club_id: this.clubId, id: this.rows.size + 1, merged_into: null };
    const row = { ...identity, name, badge, face, ...ageColumns(age), status: "member" as const };
    await this.db.insertInto("club_people").values(row).execute();
    this.rows.set(row.id, row);
    return row;
  }

  /** An age that follows from the one that they gave is no news, and would stop it from growing. */
  async follow(person: StoredPerson, { face, age }: ClubGuest): Promise<void> {
    if (age === undefined) return;
    const hasNewAge = age !== ageOf(person);
    if (hasNewAge || face !== person.face) {
      await this.change(person, { face, ...(hasNewAge && ageColumns(age)) });
    }
  }

  async change(
    person: StoredPerson,
    changes: Updateable<Tables["club_people"]>,
  ): Promise<undefined> {
    const query = this.db.updateTable("club_people").set(changes);
    await query.where((it) => it.and({ club_id: this.clubId, id: person.id })).execute();
    Object.assign(person, changes);
  }

  async merge(person: StoredPerson, into: StoredPerson): Promise<void> {
    if (person.status === "member") await this.change(into, { status: "member" });
    await this.change(person, { ...BLANK, status: "merged", merged_into: into.id });
  }

  erase(person: StoredPerson): Promise<undefined> {
    return this.change(person, { ...BLANK, status: "erased" });
  }
}

/** A year more for each that has passed, so never more than the truth. */
export function ageOf({ age, age_at }: StoredPerson): number | undefined {
  if (age === null || age_at === null) return undefined;
  const years = Math.max(0, Math.floor((Date.now() - Date.parse(age_at)) / YEAR_MS));
  return Math.min(AGES.max, age + years);
}

function ageColumns(age: number | undefined): Pick<StoredPerson, "age" | "age_at"> {
  return age === undefined
    ? { age: null, age_at: null }
    : { age, age_at: new Date().toISOString() };
}
