/** Who may use a club, and how its members get into its parties. */
import type { Request } from "express";
import { addRegular, isTonight, type Regular } from "../../shared/party/club.ts";
import type { Arrival } from "../../shared/party/members.ts";
import { makeParty, matchUnderWay, takeId, type Party } from "../../shared/party/party.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { isSameName } from "../../shared/typed/text.ts";
import type { JoinRequest, Knock, Membership } from "../../shared/wire/protocol.ts";
import type { Services } from "../rooms/services.ts";
import type { Club } from "../store/clubs/club.ts";
import { Guests } from "../store/clubs/guests.ts";
import { ageOf, type StoredPerson } from "../store/clubs/people.ts";
import { holderOf } from "../store/clubs/tokens.ts";
import { ignoring, isPartyDamage } from "../store/faults.ts";
import { clubKeyOf, hashBrowser, hashClubToken, hashToken, isToken } from "../tokens.ts";
import { makeId, makeToken } from "../tokens.ts";
import type { Limits } from "./rate-limits.ts";

export interface Asker {
  club: Club;
  asker: StoredPerson;
}

/** What a member may say of themselves. The club knows the rest. */
export type OwnDetails = Knock & Partial<Omit<Arrival, "tokenHash" | "browserHash">>;

export class ClubDoor {
  private readonly services: Services;
  private readonly limits: Limits;

  constructor(services: Services, limits: Limits) {
    this.services = services;
    this.limits = limits;
  }

  /** A club that does not exist is refused in the same words as a stranger is. */
  async check(clubId: string, token: string): Promise<Asker | Refused> {
    const isOurs = isToken(token) && token.startsWith(`${clubId}.`);
    const club = isOurs ? await this.services.store.clubs.find(clubId) : undefined;
    const holder = club && (await holderOf(club, hashClubToken(token)));
    if (holder === "claimant") return refuse({ code: "not-in-club", isWaiting: true });
    return club && holder ? { club, asker: holder } : refuse({ code: "not-in-club" });
  }

  /** Its latest party. A result that a crash kept from that party is brought home first. */
  async latestParty(club: Club): Promise<{ party: Party | undefined; wasBehind: boolean }> {
    const { store, directory } = this.services;
    const party = await store.parties.find("id", club.row.party_id).catch(ignoring(isPartyDamage));
    const match = party && matchUnderWay(party);
    const wasBehind = !!match && (await store.matches.findEnding(match.id)).status !== "playing";
    if (wasBehind) await directory.wake(club.row.party_id);
    return { party: party && isTonight(party, Date.now()) ? party : undefined, wasBehind };
  }

  /** Of two who open one at once, the later joins the other's. */
  async enterTonight(
    who: Asker,
    details: OwnDetails,
    request: Request,
  ): Promise<Membership | Refused> {
    const { club, asker } = who;
    const { party: tonight } = await this.latestParty(club);
    if (tonight) return this.join(tonight, who, details);

    const code = await this.services.store.parties.findFreeCode();
    if (isRefused(code)) return code;
    const party = this.partyFor(club, code);
    const token = makeToken(party.id, details.requestId);
    const person = addRegular(party, regularOf(asker, token, details, party.id, []));
    if (isRefused(person)) return person;
    const refused = await this.limits.takeCreation(request);
    if (refused) return refused;
    if (await this.services.store.clubs.openParty(club, party)) {
      return { partyId: party.id, code: party.code, name: person.name, token };
    }
    const afresh = await this.services.store.clubs.find(club.id);
    const member = afresh?.people.findMember(asker.id);
    if (!afresh || !member) return refuse({ code: "not-in-club" });
    return this.enterTonight({ club: afresh, asker: member }, details, request);
  }

  /** Somebody who joins by the code is known by a token of that name, or else of that name before. */
  async recognise(
    party: Party,
    { name, clubTokens = [], ownClubTokens = [] }: JoinRequest,
  ): Promise<Asker | undefined> {
    let renamed: Asker | undefined;
    for (const token of new Set([...clubTokens, ...ownClubTokens])) {
      const who = party.club && (await this.check(party.club.id, token));
      if (!who || isRefused(who)) continue;
      if (isSameName(who.asker.name, name)) return who;
      if (ownClubTokens.includes(token)) renamed ??= who;
    }
    return renamed;
  }

  async join(
    party: Party,
    { club, asker }: Asker,
    details: OwnDetails,
  ): Promise<Membership | Refused> {
    const token = makeToken(party.id, details.requestId);
    const memberIds = (await Guests.read(club, party.id)).memberIdsOf(asker);
    const regular = regularOf(asker, token, details, party.id, memberIds);
    const entry = await this.services.directory.knock(party.id, { kind: "regular", ...regular });
    if (isRefused(entry)) return entry;
    return { partyId: party.id, code: party.code, name: entry.name ?? asker.name, token };
  }

  private partyFor(club: Club, code: string): Party {
    const { name, currency } = club.row;
    const party = makeParty(this.services.catalog, makeId(), code, name);
    // No member has the id 0, so the host looks after these.
    party.tableTops = club.tableTops.map((game) => ({
      ...game,
      id: `table-${takeId(party)}`,
      ownerId: 0,
    }));
    return { ...party, currency, club: { id: club.id, name, since: Date.now() } };
  }
}

function regularOf(
  person: StoredPerson,
  token: string,
  details: OwnDetails,
  partyId: string,
  memberIds: number[],
): Regular {
  return {
    name: person.name,
    age: details.age ?? String(ageOf(person) ?? ""),
    face: details.face ?? person.face,
    badge: person.badge,
    playsNext: details.playsNext ?? true,
    tokenHash: hashToken(token),
    browserHash: hashBrowser(partyId, details.browser),
    clubPersonId: person.id,
    clubKeyHash: hashToken(clubKeyOf(token)),
    memberIds,
  };
}
