import type { Schema } from "@colyseus/schema";
import * as z from "zod/mini";
import { commitmentTo } from "../../shared/match/fairness.ts";
import { makeSeed, Random } from "../../shared/match/random.ts";
import { makeCode } from "../../shared/party/code.ts";
import { COMMAND_NAMES, runCommand, type CommandName } from "../../shared/party/commands.ts";
import { admit, type Arrival } from "../../shared/party/members.ts";
import {
  copyParty,
  makeParty,
  matchUnderWay,
  peopleOf,
  personHolding,
} from "../../shared/party/party.ts";
import type { Party, Person } from "../../shared/party/party.ts";
import { PartySchema, type ChatLine, type PartyView } from "../../shared/party/schema.ts";
import { addScreen, admits } from "../../shared/party/screens.ts";
import { absentPersonNamed, claimSeat, dropClaimTo } from "../../shared/party/seat-claims.ts";
import { abandonSitting, finishSitting } from "../../shared/party/sittings.ts";
import { viewParty, viewPrivately } from "../../shared/party/view.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { parseText } from "../../shared/typed/text.ts";
import type { Ring } from "../../shared/wire/ring.ts";
import { Deleted, StaleClaim } from "../store/faults.ts";
import type { MatchChanges } from "../store/parties.ts";
import { makeId } from "../tokens.ts";
import { ActingHost } from "./acting-host.ts";
import { contribute } from "./contributions.ts";
import { matchChanges, matchesToTell } from "./match-changes.ts";
import { StoredRoom, visitorOf } from "./stored-room.ts";
import type { Answer, Connection, Visitor } from "./stored-room.ts";

const ChatMessage = z.object({ text: z.string() });
const Sound = z.object({ on: z.boolean() });
const random = new Random(makeSeed());

/** Under which name someone has been let in, or is waiting to be. */
export type Entry = { name: string } | Refused;

/** The lobby. Members stay connected to it for the whole evening, during matches too. */
export class PartyRoom extends StoredRoom {
  protected readonly kind = "party";
  private party!: Party;
  private chat!: Ring<ChatLine>;
  private actingHost!: ActingHost;
  private onlineIds: ReadonlySet<number> = new Set();
  private onlineTokens: ReadonlySet<string | undefined> = new Set();
  private readonly audibleScreens = new WeakSet<Visitor>();
  private readonly lastTold = new WeakMap<Connection, string>();

  /** Called through the directory, for someone who has no connection yet. */
  admit(arrival: Arrival): Promise<Entry> {
    return this.runJob(async () => {
      // A knock is repeated if its answer is lost.
      const known = personHolding(this.party, arrival.tokenHash);
      if (known) return { name: known.name };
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

  /** Likewise, for a shared screen. */
  addScreen({ tokenHash }: Pick<Arrival, "tokenHash">): Promise<Entry> {
    return this.runJob(async () => {
      const party = copyParty(this.party);
      const refused = addScreen(party, tokenHash, this.onlineTokens);
      if (!refused) await this.save(party);
      return refused ?? { name: "" };
    });
  }

  override async onDispose(): Promise<void> {
    await super.onDispose();
    // A party that could not be taken up has none.
    this.actingHost?.stop();
  }

  protected async load(): Promise<Schema> {
    const { store, directory, tempo } = this.services;
    this.actingHost = new ActingHost(tempo, () => void this.runJob(() => undefined));
    const party = await store.parties.find("id", this.claim.id);
    if (!party) throw new Deleted("The party has been deleted");
    this.party = party;
    this.chat = await store.parties.loadChat(party.id);
    await store.parties.noteVisit(this.claim);
    await this.catchUp();
    // The room before this one may have died between storing a change and passing it on.
    const sitting = matchUnderWay(this.party);
    if (sitting) directory.nudge(sitting.id);

    for (const name of COMMAND_NAMES) {
      this.answerMembers(name, (person, sent) => this.obey(person, name, sent));
    }
    this.answerMembers("say", (person, sent) => this.say(person, sent));
    this.answerMembers("contribute", (...asked) => contribute(store.matches, this.party, ...asked));
    this.answerMembers("delete-party", (person) => this.delete(person));
    this.answer("sound", (screen, sent) => this.noteSound(screen, sent));
    return new PartySchema();
  }

  /** A result is read from the match's record, so it arrives once, whenever a crash falls. */
  protected async catchUp(): Promise<void> {
    const party = copyParty(this.party);
    const sitting = matchUnderWay(party);
    if (!sitting) return;
    const { status, result } = await this.services.store.matches.findEnding(sitting.id);
    if (status === "playing") return;
    if (result) finishSitting(party, sitting, result);
    else abandonSitting(party, sitting.id);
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
    return admits(this.party, tokenHash);
  }

  protected override beforePublish(): void {
    const online = new Set(this.connections.map((client) => visitorOf(client).tokenHash));
    this.onlineTokens = online;
    const people = peopleOf(this.party).filter(({ tokenHash }) => online.has(tokenHash));
    this.onlineIds = new Set(people.map(({ id }) => id));
    this.actingHost.update(this.party, this.onlineIds);
  }

  protected view(): PartyView {
    const { onlineIds, actingHost } = this;
    const screens = this.connections
      .map(visitorOf)
      .filter(({ tokenHash = "" }) => this.party.screens.includes(tokenHash));
    const isAudible = screens.some((screen) => this.audibleScreens.has(screen));
    return viewParty(this.party, this.chat, {
      onlineIds,
      actingHostId: actingHost.id,
      screen: screens.length === 0 ? undefined : isAudible ? "audible" : "silent",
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

  private noteSound(screen: Visitor, sent: unknown): Answer {
    const { data } = Sound.safeParse(sent);
    if (!data) return refuse({ code: "bad-request" });
    if (data.on) this.audibleScreens.add(screen);
    else this.audibleScreens.delete(screen);
    return undefined;
  }

  private answerMembers(
    type: string,
    job: (person: Person, sent: unknown) => Promise<Answer>,
  ): void {
    this.answer(type, ({ tokenHash }, sent) => {
      const person = personHolding(this.party, tokenHash);
      return person ? job(person, sent) : refuse({ code: "not-a-member" });
    });
  }

  private async obey(person: Person, name: CommandName, sent: unknown): Promise<Answer> {
    const secret = makeSeed();
    const circumstances = {
      memberId: person.id,
      actingHostId: this.actingHost.id,
      newMatchId: makeId(),
      commitment: commitmentTo(secret),
      now: Date.now(),
      random,
    };
    const outcome = runCommand(this.party, circumstances, name, sent);
    if (isRefused(outcome)) return outcome;
    const { party, remark } = outcome;
    await this.save(party, matchChanges(this.party, party, { secret, onlineIds: this.onlineIds }));
    return remark && { remark };
  }

  /** With no members left, every connection is closed as the job ends. */
  private async delete(person: Person): Promise<Answer> {
    if (person.id !== this.party.hostId) return refuse({ code: "host-only" });
    const { store, directory } = this.services;
    if (!(await store.parties.delete(this.claim))) throw new StaleClaim(this.claim);
    for (const { id } of this.party.sittings) directory.nudge(id);
    this.party = makeParty(this.party.id, "", "");
    return undefined;
  }

  private async say(person: Person, sent: unknown): Promise<Answer> {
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

  private async save(party: Party, changes: MatchChanges = {}): Promise<void> {
    const { store, directory } = this.services;
    while (party.code !== this.party.code && (await store.parties.find("code", party.code))) {
      party.code = makeCode(random);
    }
    const matchIds = matchesToTell(this.party, party);
    await store.parties.save(this.claim, party, changes);
    this.party = party;
    for (const id of matchIds) directory.nudge(id);
  }
}
