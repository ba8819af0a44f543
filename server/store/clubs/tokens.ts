/** Who may read a club, and who asks to. Only hashes are kept. */
import type { Club } from "./club.ts";
import type { StoredPerson } from "./people.ts";

const MOST_CLAIMS = 20;

export async function holderOf(
  club: Club,
  hash: string,
): Promise<StoredPerson | "claimant" | undefined> {
  const token = await club.db
    .selectFrom("club_tokens")
    .select("person_id")
    .where((it) => it.and({ club_id: club.id, hash }))
    .executeTakeFirst();
  return token?.person_id === null ? "claimant" : club.people.findMember(token?.person_id);
}

/** With a name in place of a person, it is a claim. */
export async function addToken(
  club: Club,
  hash: string,
  holder: StoredPerson | string,
): Promise<void> {
  const whose = typeof holder === "string" ? { claimed_name: holder } : { person_id: holder.id };
  await club.db
    .insertInto("club_tokens")
    .values({ club_id: club.id, hash, made_at: new Date().toISOString(), ...whose })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The oldest makes way, so that a heap of claims keeps nobody out for good. */
export async function addClaim(club: Club, hash: string, name: string): Promise<void> {
  await addToken(club, hash, name);
  for (const { id } of (await claimsTo(club)).slice(0, -MOST_CLAIMS)) await answerClaim(club, id);
}

export function claimsTo(club: Club): Promise<{ id: string; name: string }[]> {
  return club.db
    .selectFrom("club_tokens")
    .select(["hash as id", "claimed_name as name"])
    .where("club_id", "=", club.id)
    .where("person_id", "is", null)
    .orderBy("made_at")
    .$narrowType<{ name: string }>()
    .execute();
}

/** Without a person, it is declined. */
export async function answerClaim(
  club: Club,
  hash: string,
  person?: StoredPerson,
): Promise<undefined> {
  await club.db
    .deleteFrom("club_tokens")
    .where((it) => it.and({ club_id: club.id, hash }))
    .execute();
  if (person) await addToken(club, hash, person);
}

export async function endTokens(
  club: Club,
  person: StoredPerson,
  keptHash = "",
): Promise<undefined> {
  await club.db
    .deleteFrom("club_tokens")
    .where("club_id", "=", club.id)
    .where("person_id", "in", club.people.idsOf(person))
    .where("hash", "!=", keptHash)
    .execute();
}
