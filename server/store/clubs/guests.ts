/** Which of a club's people each member of one of its parties is. */
import type { ClubGuest } from "../../../shared/club/update.ts";
import { MAX_MEMBERS } from "../../../shared/limits.ts";
import type { Club } from "./club.ts";
import type { StoredPerson } from "./people.ts";
import { addToken, endTokens } from "./tokens.ts";

interface Link {
  person_id: number;
  is_newcomer: number;
}

export class Guests {
  private readonly club: Club;
  private readonly partyId: string;
  private readonly links: Map<number, Link>;

  private constructor(club: Club, partyId: string, links: Map<number, Link>) {
    this.club = club;
    this.partyId = partyId;
    this.links = links;
  }

  static async read(club: Club, partyId: string): Promise<Guests> {
    const rows = await club.db
      .selectFrom("club_guests")
      .select(["member_id", "person_id", "is_newcomer"])
      .where((it) => it.and({ club_id: club.id, party_id: partyId }))
      .execute();
    return new Guests(club, partyId, new Map(rows.map((row) => [row.member_id, row])));
  }

  /** As it is to be stored, even if they have been erased since. */
  personIdOf(memberId: number): number | undefined {
    return this.links.get(memberId)?.person_id;
  }

  memberIdsOf(person: StoredPerson): number[] {
    const { people } = this.club;
    return [...this.links.keys()].filter((id) => people.find(this.personIdOf(id)) === person);
  }

  /** A club that is full leaves a newcomer a guest of the party alone. */
  async enrol(guest: ClubGuest): Promise<void> {
    const { club } = this;
    if (!this.links.has(guest.memberId)) {
      const isNew = guest.personId === undefined;
      if (isNew && club.people.members.length >= MAX_MEMBERS) return;
      const person_id = guest.personId ?? (await club.people.add(guest)).id;
      const link = { person_id, is_newcomer: Number(isNew) };
      const place = { club_id: club.id, party_id: this.partyId, member_id: guest.memberId };
      await club.db
        .insertInto("club_guests")
        .values({ ...place, ...link })
        .execute();
      this.links.set(guest.memberId, link);
    }
    const person = club.people.findMember(this.personIdOf(guest.memberId));
    if (!person) return;
    await club.people.follow(person, guest);
    if (guest.keyHash) await addToken(club, guest.keyHash, person);
  }

  /** A gatecrasher whom the host removes must not keep the key to every night to come. */
  async expelIfNew(memberId: number): Promise<void> {
    const link = this.links.get(memberId);
    const person = this.club.people.findMember(link?.person_id);
    if (!link?.is_newcomer || person?.id !== link.person_id) return;
    if (person.id !== this.club.row.organiser_id) await removePerson(this.club, person);
  }
}

export async function removePerson(club: Club, person: StoredPerson): Promise<undefined> {
  await endTokens(club, person);
  return club.people.change(person, { status: "removed" });
}
