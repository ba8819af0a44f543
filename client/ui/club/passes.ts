/** Getting, checking and keeping this browser's passes. */
import type { ClubView } from "../../../shared/club/view.ts";
import { hasCode, isRefused, refuse, type Refused } from "../../../shared/refusal.ts";
import { callApi } from "../../net/api.ts";
import { clubPasses, clubPassesAt, type KeptPass } from "../../net/clubs.ts";
import { makeNote } from "../../storage.ts";

const MOST_SPARES = 20;

/** Tokens that wait for the organiser, or were refused. A server that is restored takes those again. */
const spares = makeNote<string[]>("browser", "spare-club-tokens", []);

export interface Admitted {
  pass: KeptPass;
  club: ClubView;
}

export function clubIdOf(clubToken: string): string {
  return clubToken.split(".", 1)[0] ?? "";
}

/** Whatever address is before it, and whatever a chat or a mail has put round it or into it. */
export function tokenIn(pasted: string): string | undefined {
  return /[\da-f]{24}\.[\w-]{32}/.exec(pasted.replaceAll(/\s/g, ""))?.[0];
}

/** The token goes in the body, since a header would displace a proxy's own password. */
export function callClub<Reply = ClubView>(
  clubToken: string,
  part = "",
  fields: object = {},
): Promise<Reply | Refused> {
  return callApi(`clubs/${clubIdOf(clubToken)}${part}`, { ...fields, clubToken });
}

/**
 * It replaces any other of that person. A new one also replaces a namesake's, but a change of name
 * costs nobody their pass. The first is who the club's page opens as.
 */
export function keepPass(
  clubToken: string,
  club: ClubView,
  { isFirst = false, ...notes }: Partial<KeptPass> & { isFirst?: boolean } = {},
): KeptPass {
  const { personId } = club;
  const name = club.people.find(({ id }) => id === personId)?.name ?? "";
  const all = clubPasses.read();
  const at = all.findIndex((it) => it.clubToken === clubToken);
  const old = all[at];
  const formerName = old?.name === name ? old.formerName : old?.name;
  const pass = { ...old, ...notes, clubToken, personId, name, formerName, clubName: club.name };
  const isReplaced = (it: KeptPass): boolean =>
    clubIdOf(it.clubToken) === club.id &&
    (it.clubToken === clubToken || it.personId === personId || (at < 0 && it.name === name));
  const kept = all.filter((it) => !isReplaced(it));
  kept.splice(isFirst ? 0 : at < 0 ? kept.length : at, 0, pass);
  clubPasses.write(kept);
  spares.write(spares.read().filter((it) => it !== clubToken));
  return pass;
}

export function keepSpare(clubToken: string): void {
  clubPasses.write(clubPasses.read().filter((it) => it.clubToken !== clubToken));
  const others = spares.read().filter((it) => it !== clubToken);
  spares.write([clubToken, ...others].slice(0, MOST_SPARES));
}

/** With the first of this browser's tokens that the club takes. */
export async function getAdmitted(clubId: string): Promise<Admitted | Refused> {
  const passes = clubPassesAt(clubId).map(({ clubToken }) => clubToken);
  let outcome: Refused = refuse({ code: "not-in-club" });
  for (const token of [...passes, ...spares.read().filter((it) => clubIdOf(it) === clubId)]) {
    const club = await callClub(token);
    if (!isRefused(club)) return { club, pass: keepPass(token, club) };
    if (!hasCode(club.refusal, "not-in-club")) return club;
    if (club.refusal.isWaiting) outcome = club;
    if (passes.includes(token)) keepSpare(token);
  }
  return outcome;
}

/** A party gives one out with each seat. An older one that works stays, as its link may be kept. */
export async function takeFromSeat(
  clubToken: string,
  seatToken: string,
  isFirst: boolean,
): Promise<KeptPass | Refused> {
  const club = await callClub(clubToken);
  if (isRefused(club)) return club;
  const name = club.people.find(({ id }) => id === club.personId)?.name;
  const old = clubPassesAt(club.id).find((it) => it.personId === club.personId || it.name === name);
  const asOld = old && old.clubToken !== clubToken ? await callClub(old.clubToken) : undefined;
  if (isRefused(asOld) && asOld.refusal.code !== "not-in-club") return asOld;
  if (!old || !asOld || isRefused(asOld)) return keepPass(clubToken, club, { seatToken, isFirst });
  if (asOld.personId === club.personId)
    return keepPass(old.clubToken, asOld, { seatToken, isFirst });
  // It is somebody else's. If they have been renamed since, there is room for both.
  const other = keepPass(old.clubToken, asOld);
  return other.name === name ? other : keepPass(clubToken, club, { seatToken, isFirst });
}
