import { clubUpdateFor, type ClubUpdate } from "../../../shared/club/update.ts";
import { RING_SIZE } from "../../../shared/wire/ring.ts";
import { makeParty, type Party } from "../../../shared/party/party.ts";
import { tokensOf } from "../../../shared/party/screens.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import type { Services } from "../services.ts";
import { Deleted, StaleLease } from "../../store/faults.ts";
import type { Lease } from "../../store/ownership.ts";
import type { MatchChanges } from "../../store/parties.ts";
import { History, takeEarlierSittings } from "./history.ts";
import { membersTopic, topicsToTell } from "./match-changes.ts";

/** A party as it was last stored. A change is made to a copy, which takes its place once saved. */
export class SavedParty {
  readonly history: History;
  private readonly services: Services;
  private readonly lease: Lease;
  private current: Party;
  /** Kept as a set, since every connection is checked after every job. */
  private tokens: ReadonlySet<string>;

  private constructor(services: Services, lease: Lease, party: Party, history: History) {
    this.services = services;
    this.lease = lease;
    this.history = history;
    this.current = party;
    this.tokens = new Set(tokensOf(party));
  }

  static async load(services: Services, lease: Lease): Promise<SavedParty> {
    const { parties } = services.store;
    const party = await parties.find("id", lease.id);
    if (!party) throw new Deleted("The party has been deleted");
    return new SavedParty(services, lease, party, await History.load(parties, party));
  }

  get party(): Party {
    return this.current;
  }

  hasToken(tokenHash: string): boolean {
    return this.tokens.has(tokenHash);
  }

  /** If a change has given the party a new code, makes that one which no other party has. */
  async freeNewCode(party: Party): Promise<Refused | undefined> {
    if (party.code === this.party.code) return undefined;
    const code = await this.services.store.parties.findFreeCode(party.code);
    if (isRefused(code)) return code;
    party.code = code;
    return undefined;
  }

  async save(party: Party, changes: MatchChanges = {}): Promise<void> {
    const { store, directory } = this.services;
    const topics = topicsToTell(this.party, party);
    const club = await this.clubUpdateFor(party);
    const earlier = takeEarlierSittings(party);
    await store.parties.save(this.lease, party, { ...changes, club }, earlier);
    this.adopt(party);
    this.history.add(earlier);
    for (const topic of topics) directory.announceNews(topic);
  }

  /** Leaves a party with no members, so that every connection is closed as the job ends. */
  async delete(): Promise<void> {
    const { store, directory, chronicler } = this.services;
    await chronicler.finishWith(this.party);
    if (!(await store.parties.delete(this.lease))) throw new StaleLease(this.lease);
    directory.announceNews(membersTopic(this.party.id));
    this.adopt(makeParty(this.party.catalog, this.party.id, "", ""));
  }

  private async clubUpdateFor(party: Party): Promise<ClubUpdate | undefined> {
    if (!party.club || this.party.club) return clubUpdateFor(this.party, party);
    const earlier = await this.services.store.parties.loadSittings(party, RING_SIZE);
    const update = clubUpdateFor(undefined, party, earlier);
    const founding = { name: party.club.name, organiserMemberId: party.hostId ?? 0 };
    return update && { ...update, founding };
  }

  private adopt(party: Party): void {
    this.current = party;
    this.tokens = new Set(tokensOf(party));
  }
}
