import type { Schema } from "@colyseus/schema";
import * as z from "zod/mini";
import { makeSeed, Random } from "../../shared/match/random.ts";
import { makeCode } from "../../shared/party/code.ts";
import { COMMAND_NAMES, runCommand, type CommandName } from "../../shared/party/commands.ts";
import { admit, type Arrival } from "../../shared/party/members.ts";
import { copyParty, matchUnderWay, peopleOf, personHolding } from "../../shared/party/party.ts";
import type { Party } from "../../shared/party/party.ts";
import { PartySchema, type ChatLine, type PartyView } from "../../shared/party/schema.ts";
import { absentPersonNamed, claimSeat, dropClaimTo } from "../../shared/party/seat-claims.ts";
import { finishSitting } from "../../shared/party/sittings.ts";
import { viewParty, viewPrivately } from "../../shared/party/view.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { parseText } from "../../shared/typed/text.ts";
import type { Ring } from "../../shared/wire/ring.ts";
import { makeId } from "../tokens.ts";
import { ActingHost } from "./acting-host.ts";
import { matchChanges, matchesToTell } from "./match-changes.ts";
import { StoredRoom, visitorOf } from "./stored-room.ts";
import type { Answer, Connection, Visitor } from "./stored-room.ts";

const ChatMessage = z.object({ text: z.string() });
const random = new Random(makeSeed());

/** Under which name someone has been let in, or is waiting to be. */
export type Entry = { name: string } | Refused;

/** The lobby. Members stay connected to it for the whole evening, during matches too. */
export class PartyRoom extends StoredRoom {
  private party!: Party;
  private chat!: Ring<ChatLine>;
  private actingHost!: ActingHost;
  private onlineIds: ReadonlySet<number> = new Set();
  private readonly lastTold = new WeakMap<Connection, string>();

  /** Called through the directory, for someone who has no connection yet. */
  admit(arrival: Arrival): Promise<Entry> {
    return this.runJob(async () => {
      const party = copyParty(this.party);
      if (absentPersonNamed(party, arrival.name, this.onlineIds)) {
        return refuse({ code: "already-playing", field: "name", canClaim: true });
      }
      const person = admit(party, arrival);
      if (isRefused(person)) return person;
      await this.save(party);
      return { name: person.name };
    });
  }

  /** Likewise, for someone who says that they are a member whose device has gone. */
  claimSeat({ name, tokenHash }: Pick<Arrival, "name" | "tokenHash">): Promise<Entry> {
    return this.runJob(async () => {
      const party = copyParty(this.party);
      const person = absentPersonNamed(party, name, this.onlineIds);
      if (!person) return refuse({ code: "no-seat-to-claim" });
      claimSeat(party, person, tokenHash);
      await this.save(party);
      return { name: person.name };
    });
  }

  override async onDispose(): Promise<void> {
    await super.onDispose();
    this.actingHost.stop();
  }

  protected async load(): Promise<Schema> {
    const { store, tempo } = this.services;
    this.actingHost = new ActingHost(tempo, () => void this.runJob(() => undefined));
    const party = await store.parties.find("id", this.claim.id);
    if (!party) throw new Error("The party has been deleted");
    this.party = party;
    this.chat = await store.parties.loadChat(party.id);
    await this.catchUp();

    for (const name of COMMAND_NAMES) {
      this.answer(name, (visitor, sent) => this.obey(visitor, name, sent));
    }
    this.answer("say", (visitor, sent) => this.say(visitor, sent));
    return new PartySchema();
  }

  /** A result is read from the match's record, so it arrives once, whenever a crash falls. */
  protected async catchUp(): Promise<void> {
    const party = copyParty(this.party);
    const sitting = matchUnderWay(party);
    const match = sitting && (await this.services.store.matches.find(sitting.id));
    if (!sitting || !match?.record.result) return;
    finishSitting(party, sitting, match.record.result);
    await this.save(party);
  }

  /** Someone who is back has not lost their phone, so a claim to their seat lapses. */
  protected override async welcome({ tokenHash }: Visitor): Promise<void> {
    const person = personHolding(this.party, tokenHash);
    if (!person || !this.party.seatClaims.some(({ memberId }) => memberId === person.id)) return;
    const party = copyParty(this.party);
    dropClaimTo(party, person.id);
    await this.save(party);
  }

  protected isMember(tokenHash: string): boolean {
    return personHolding(this.party, tokenHash) !== undefined;
  }

  protected override beforePublish(): void {
    const online = new Set(this.connections.map((client) => visitorOf(client).tokenHash));
    const people = peopleOf(this.party).filter(({ tokenHash }) => online.has(tokenHash));
    this.onlineIds = new Set(people.map(({ id }) => id));
    this.actingHost.update(this.party, this.onlineIds);
  }

  protected view(): PartyView {
    const { onlineIds, actingHost } = this;
    return viewParty(this.party, this.chat, {
      onlineIds,
      actingHostId: actingHost.id,
      now: Date.now(),
    });
  }

  protected override afterPublish(): void {
    const views = viewPrivately(this.party);
    for (const client of this.connections) {
      const view = views.get(visitorOf(client).tokenHash ?? "");
      const news = JSON.stringify(view);
      if (view && this.lastTold.get(client) !== news) client.send("you", view);
      this.lastTold.set(client, news);
    }
  }

  private async obey(visitor: Visitor, name: CommandName, sent: unknown): Promise<Answer> {
    const person = personHolding(this.party, visitor.tokenHash);
    if (!person) return refuse({ code: "not-a-member" });
    const circumstances = {
      memberId: person.id,
      actingHostId: this.actingHost.id,
      newMatchId: makeId(),
      now: Date.now(),
      random,
    };
    const outcome = runCommand(this.party, circumstances, name, sent);
    if (isRefused(outcome)) return outcome;
    const { party, remark } = outcome;
    await this.save(party);
    return remark && { remark };
  }

  private async say(visitor: Visitor, sent: unknown): Promise<Answer> {
    const person = personHolding(this.party, visitor.tokenHash);
    if (!person) return refuse({ code: "not-a-member" });
    if (person.isMuted) return refuse({ code: "muted" });
    const message = ChatMessage.safeParse(sent);
    if (!message.success) return refuse({ code: "bad-request" });
    const text = parseText(message.data.text, "message");
    if (isRefused(text)) return text;

    const line = { number: this.chat.count, name: person.name, badge: person.badge, text };
    await this.services.store.parties.addChatLine(this.claim, line);
    this.chat.push(line);
    return undefined;
  }

  private async save(party: Party): Promise<void> {
    const { store, directory } = this.services;
    while (party.code !== this.party.code && (await store.parties.find("code", party.code))) {
      party.code = makeCode(random);
    }
    const matchIds = matchesToTell(this.party, party);
    await store.parties.save(this.claim, party, matchChanges(this.party, party));
    this.party = party;
    for (const id of matchIds) directory.nudge("match", id);
  }
}
