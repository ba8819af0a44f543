import { dropClub } from "../../../shared/party/club.ts";
import { copyParty, peopleOf, personHolding, type Party } from "../../../shared/party/party.ts";
import type { ClubNews } from "../../../shared/party/schema.ts";
import { isStoreFailure } from "../../store/faults.ts";
import { clubTokenFor, hashToken } from "../../tokens.ts";
import type { SavedParty } from "./saved-party.ts";
import type { RoomParts } from "../stored-room.ts";
import { visitorOf, type Visitor } from "../visitor.ts";

/** A party room's dealings with the party's club, if it has one. */
export class ClubDesk {
  news: ClubNews[] = [];
  private readonly parts: RoomParts;
  private readonly saved: SavedParty;
  /** The result that the news is of, or will be. */
  private subject = "";

  constructor(parts: RoomParts, saved: SavedParty) {
    this.parts = parts;
    this.saved = saved;
  }

  /** The club may have been renamed, or deleted. */
  async catchUp(): Promise<void> {
    const { club } = this.saved.party;
    const name = club && (await this.parts.services.store.clubs.nameOf(club.id));
    if (!club || name === club.name) return;
    const party = copyParty(this.saved.party);
    if (name === undefined) dropClub(party);
    else party.club = { ...club, name };
    await this.saved.save(party);
  }

  /** A person's first key is their only one: a seat that the host hands on brings no club with it. */
  noteKeys(party: Party): void {
    if (!party.club) return;
    const visitors = this.parts.connections.open.map(visitorOf);
    for (const person of peopleOf(party).filter(({ clubKeyHash }) => !clubKeyHash)) {
      const key = visitors.find(({ tokenHash }) => tokenHash === person.tokenHash)?.clubKey;
      person.clubKeyHash = key && hashToken(key);
    }
  }

  tokenFor({ tokenHash, clubKey }: Visitor): string | undefined {
    const { party } = this.saved;
    if (!party.club || !clubKey) return undefined;
    const isTheirs = personHolding(party, tokenHash)?.clubKeyHash === hashToken(clubKey);
    return isTheirs ? clubTokenFor(party.club.id, clubKey) : undefined;
  }

  /** Outside any job, since it takes a replay. */
  fetchNews(): void {
    const { club, sittings } = this.saved.party;
    const { id = "", result } = sittings.at(-1) ?? {};
    const subject = club && result ? JSON.stringify([club.id, id, result]) : "";
    if (subject === this.subject) return;
    this.subject = subject;
    this.news = [];
    if (!club || !result) return;
    const { services, jobs } = this.parts;
    services.errands.add(services.chronicler.newsOf(club.id, id)).then(
      (news) => {
        if (subject !== this.subject || news.length === 0) return;
        this.news = news;
        jobs.showChange();
      },
      (error: unknown) => {
        if (!isStoreFailure(error)) services.logger.error({ err: error }, "A club's news failed");
      },
    );
  }
}
