import type { Schema } from "@colyseus/schema";
import * as z from "zod/mini";
import { commitmentTo } from "../../shared/match/fairness.ts";
import { makeSeed, Random } from "../../shared/kit/random.ts";
import { makeCode } from "../../shared/party/code.ts";
import { COMMAND_NAMES, runCommand, type CommandName } from "../../shared/party/commands.ts";
import { answerDoor, type Caller, type Entry } from "../../shared/party/door.ts";
import {
  copyParty,
  documentOf,
  makeParty,
  matchUnderWay,
  personHolding,
} from "../../shared/party/party.ts";
import type { Party, Person } from "../../shared/party/party.ts";
import { noteWhoIsAway, welcomeBack } from "../../shared/party/presence.ts";
import { PartySchema, type PartyView } from "../../shared/party/schema.ts";
import { tokensOf } from "../../shared/party/screens.ts";
import { reseatPeople } from "../../shared/party/seats.ts";
import { abandonSitting, dropMissingGame, finishSitting } from "../../shared/party/sittings.ts";
import { viewParty, viewPrivately } from "../../shared/party/view.ts";
import { isRefused, refuse, type Answer } from "../../shared/refusal.ts";
import { inSamePlaces } from "../../shared/wire/same-places.ts";
import { Deleted, StaleClaim } from "../store/faults.ts";
import type { MatchChanges } from "../store/parties.ts";
import { makeId } from "../tokens.ts";
import { Chat } from "./chat.ts";
import { contribute } from "./contributions.ts";
import { History, takeEarlierSittings } from "./history.ts";
import { matchChanges, membersTopic, topicsToTell } from "./match-changes.ts";
import { StoredRoom } from "./stored-room.ts";
import { Turnout } from "./turnout.ts";
import { visitorOf, type Connection, type Visitor } from "./visitor.ts";

const Sound = z.object({ on: z.boolean() });
const random = new Random(makeSeed());

/** The lobby. Members stay connected to it for the whole evening, during matches too. */
export class PartyRoom extends StoredRoom {
  protected readonly kind = "party";
  private party!: Party;
  /** Of the party, which is asked about every connection after every job. */
  private tokens = new Set<string>();
  private chat!: Chat;
  private history!: History;
  private payments: PartyView["payments"] = [];
  private turnout!: Turnout;
  private readonly lastTold = new WeakMap<Connection, string>();

  /** Called through the directory, for someone who has no connection yet. */
  knock(caller: Caller): Promise<Entry> {
    return this.runRequest(async () => {
      const party = copyParty(this.party);
      const entry = answerDoor(party, caller, this.turnout);
      if (!isRefused(entry)) await this.save(party);
      return entry;
    });
  }

  override async onDispose(): Promise<void> {
    await super.onDispose();
    // A party that could not be taken up has none.
    this.turnout?.actingHost.stop();
  }

  protected async load(): Promise<Schema> {
    const { store, directory, tempo } = this.services;
    this.turnout = new Turnout(tempo, () => void this.runJob(() => undefined));
    const party = await store.parties.find("id", this.claim.id);
    if (!party) throw new Deleted("The party has been deleted");
    this.adopt(party);
    this.countTurnout();
    dropMissingGame(party);
    this.chat = await Chat.load(store.parties, this.claim, tempo);
    this.history = await History.load(store.parties, party);
    await store.parties.noteVisit(this.claim);
    await this.catchUp();
    // The room before this one may have died between storing a change and passing it on.
    const sitting = matchUnderWay(this.party);
    if (sitting) directory.nudge(sitting.id);

    for (const name of COMMAND_NAMES) {
      this.answerMembers(name, (person, sent) => this.obey(person, name, sent));
    }
    this.answerMembers("say", (person, sent) => this.chat.say(person, sent));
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

  protected override welcome({ tokenHash, browserHash }: Visitor): Promise<void> {
    return this.followTurnout((party) => {
      const person = personHolding(party, tokenHash);
      if (person) welcomeBack(party, person, browserHash);
    });
  }

  protected override seeOff(): Promise<void> {
    return this.followTurnout();
  }

  /** Most comings and goings change nothing that is worth a write. */
  private async followTurnout(change?: (party: Party) => void): Promise<void> {
    this.countTurnout();
    const party = copyParty(this.party);
    change?.(party);
    reseatPeople(party);
    if (documentOf(party) === documentOf(this.party)) return;
    await this.save(party);
  }

  private countTurnout(): void {
    this.turnout.count(this.party, this.connections.map(visitorOf));
    noteWhoIsAway(this.party, this.turnout.onlineIds);
  }

  protected isMember(tokenHash: string): boolean {
    return this.tokens.has(tokenHash);
  }

  protected override afterJob(): void {
    this.countTurnout();
  }

  protected view(): PartyView {
    const view = viewParty(this.party, this.chat.lines, this.turnout.moment, this.history.latest);
    this.payments = inSamePlaces(this.payments, view.payments, ({ from }) => from);
    return { ...view, payments: this.payments };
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
    this.turnout.noteSound(screen, data.on);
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
    const { actingHost, onlineIds } = this.turnout;
    const secret = makeSeed();
    const circumstances = {
      memberId: person.id,
      actingHostId: actingHost.id,
      newMatchId: makeId(),
      commitment: commitmentTo(secret),
      now: Date.now(),
      random,
      history: this.history.latest,
    };
    const outcome = runCommand(this.party, circumstances, name, sent);
    if (isRefused(outcome)) return outcome;
    const { party, remark } = outcome;
    await this.save(party, matchChanges(this.party, party, { secret, onlineIds }));
    return remark && { remark };
  }

  /** With no members left, every connection is closed as the job ends. */
  private async delete(person: Person): Promise<Answer> {
    if (person.id !== this.party.hostId) return refuse({ code: "host-only" });
    const { store, directory } = this.services;
    if (!(await store.parties.delete(this.claim))) throw new StaleClaim(this.claim);
    directory.nudge(membersTopic(this.party.id));
    this.adopt(makeParty(this.party.catalog, this.party.id, "", ""));
    return undefined;
  }

  private adopt(party: Party): void {
    this.party = party;
    this.tokens = new Set(tokensOf(party));
  }

  private async save(party: Party, changes: MatchChanges = {}): Promise<void> {
    const { store, directory } = this.services;
    while (party.code !== this.party.code && (await store.parties.find("code", party.code))) {
      party.code = makeCode(random);
    }
    const topics = topicsToTell(this.party, party);
    const earlier = takeEarlierSittings(party);
    await store.parties.save(this.claim, party, changes, earlier);
    this.adopt(party);
    this.history.add(earlier);
    for (const topic of topics) directory.nudge(topic);
  }
}
