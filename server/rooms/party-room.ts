import * as z from "zod/mini";
import { makeSeed, Random } from "../../shared/kit/random.ts";
import { commitmentTo } from "../../shared/match/fairness.ts";
import { COMMAND_NAMES, runCommand, type CommandName } from "../../shared/party/commands.ts";
import { answerDoor, type Caller, type Entry } from "../../shared/party/door.ts";
import { copyParty, documentOf, matchUnderWay, personHolding } from "../../shared/party/party.ts";
import type { Party, Person } from "../../shared/party/party.ts";
import { welcomeBack } from "../../shared/party/presence.ts";
import { PartySchema, type PartyView } from "../../shared/party/schema.ts";
import { reseatPeople } from "../../shared/party/seats.ts";
import { abandonSitting, dropMissingGame, finishSitting } from "../../shared/party/sittings.ts";
import { viewParty, viewPrivately } from "../../shared/party/view.ts";
import { isRefused, refuse, type Answer } from "../../shared/refusal.ts";
import { inSamePlaces } from "../../shared/wire/same-places.ts";
import type { MatchStore } from "../store/matches.ts";
import { makeId } from "../tokens.ts";
import { ActingHost } from "./acting-host.ts";
import { Chat } from "./chat.ts";
import { contribute } from "./contributions.ts";
import { matchChanges } from "./match-changes.ts";
import { OwnPrompts } from "./own-prompts.ts";
import { PROMPT_REQUESTS, PromptRequests } from "./prompt-requests.ts";
import type { Publisher } from "./publisher.ts";
import type { Outcome, Requests } from "./requests.ts";
import { SavedParty } from "./saved-party.ts";
import type { RoomParts, StoredRoom } from "./stored-room.ts";
import type { Visitor } from "./visitor.ts";
import { WhoIsOnline } from "./who-is-online.ts";

const Sound = z.object({ on: z.boolean() });
const random = new Random(makeSeed());

interface PartyParts {
  readonly saved: SavedParty;
  readonly chat: Chat;
  readonly prompts: OwnPrompts;
  readonly online: WhoIsOnline;
  readonly publisher: Publisher;
  readonly matches: MatchStore;
}

export async function openPartyRoom(parts: RoomParts): Promise<StoredRoom> {
  const { services, lease, jobs, connections, requests, makePublisher, onClose } = parts;
  const { store, directory, tempo } = services;
  const actingHost = new ActingHost(tempo, () => jobs.showChange());
  onClose(() => actingHost.stop());
  const online = new WhoIsOnline(connections, actingHost);
  const saved = await SavedParty.load(services, lease);
  online.count(saved.party);
  dropMissingGame(saved.party);
  const chat = await Chat.load(store.parties, lease, tempo);
  const prompts = await OwnPrompts.load(store.prompts, lease);
  await store.parties.noteVisit(lease);

  const publisher = makePublisher(new PartySchema());
  const room = new PartyRoom({ saved, chat, prompts, online, publisher, matches: store.matches });
  await room.catchUp();
  // The room before this one may have died between storing a change and passing it on.
  const sitting = matchUnderWay(saved.party);
  if (sitting) directory.announceNews(sitting.id);
  room.answer(requests);
  return room;
}

/** The lobby. Members stay connected to it for the whole evening, during matches too. */
class PartyRoom implements StoredRoom {
  private readonly parts: PartyParts;
  private payments: PartyView["payments"] = [];

  constructor(parts: PartyParts) {
    this.parts = parts;
  }

  answer(requests: Requests): void {
    const { saved, chat, matches } = this.parts;
    const answerMembers = (
      type: string,
      job: (person: Person, sent: unknown) => Promise<Outcome>,
    ): void =>
      requests.answer(type, ({ tokenHash }, sent) => {
        const person = personHolding(saved.party, tokenHash);
        return person ? job(person, sent) : refuse({ code: "not-a-member" });
      });
    for (const name of COMMAND_NAMES) {
      answerMembers(name, (person, sent) => this.obey(person, name, sent));
    }
    answerMembers("say", (person, sent) => chat.say(person, sent));
    const prompts = new PromptRequests(this.parts.prompts);
    for (const name of PROMPT_REQUESTS) {
      answerMembers(name, (person, sent) => prompts.answer(saved.party, person, name, sent));
    }
    answerMembers("contribute", (person, sent) => contribute(matches, saved.party, person, sent));
    answerMembers("delete-party", (person) => this.delete(person));
    requests.answer("sound", (screen, sent) => this.noteSound(screen, sent));
  }

  isMember(tokenHash: string): boolean {
    return this.parts.saved.hasToken(tokenHash);
  }

  /** A result is read from the match's record, so it arrives once, whenever a crash falls. */
  async catchUp(): Promise<void> {
    const { saved, matches } = this.parts;
    const party = copyParty(saved.party);
    const sitting = matchUnderWay(party);
    if (!sitting) return;
    const { status, result } = await matches.findEnding(sitting.id);
    if (status === "playing") return;
    if (result) finishSitting(party, sitting, result);
    else abandonSitting(party, sitting.id);
    await saved.save(party);
  }

  welcome({ tokenHash, browserHash }: Visitor): Promise<void> {
    return this.followComingsAndGoings((party) => {
      const person = personHolding(party, tokenHash);
      if (person) welcomeBack(party, person, browserHash);
    });
  }

  seeOff(): Promise<void> {
    return this.followComingsAndGoings();
  }

  async answerKnock(caller: Caller): Promise<Entry> {
    const { saved, online } = this.parts;
    const party = copyParty(saved.party);
    const entry = answerDoor(party, caller, online);
    if (!isRefused(entry)) await saved.save(party);
    return entry;
  }

  settle(): void {
    this.parts.online.count(this.parts.saved.party);
  }

  publish(): void {
    const { saved, chat, prompts, online, publisher } = this.parts;
    const { party, history } = saved;
    const view = viewParty(party, chat.lines, online.moment, history.latest, prompts.counts);
    this.payments = inSamePlaces(this.payments, view.payments, ({ from }) => from);
    publisher.showAll({ ...view, payments: this.payments });
    const privateViews = viewPrivately(party);
    publisher.tellEach("you", ({ tokenHash = "" }) => privateViews.get(tokenHash));
  }

  /** Most of them change nothing that is worth a write. */
  private async followComingsAndGoings(change?: (party: Party) => void): Promise<void> {
    const { saved, online } = this.parts;
    online.count(saved.party);
    const party = copyParty(saved.party);
    change?.(party);
    reseatPeople(party);
    if (documentOf(party) !== documentOf(saved.party)) await saved.save(party);
  }

  private async obey(person: Person, name: CommandName, sent: unknown): Promise<Answer> {
    const { saved, online } = this.parts;
    const { actingHost, onlineIds } = online;
    // A match shows its result a moment before the party hears of it.
    if (name === "predict") await this.catchUp();
    const secret = makeSeed();
    const circumstances = {
      memberId: person.id,
      actingHostId: actingHost.id,
      newMatchId: makeId(),
      commitment: commitmentTo(secret),
      now: Date.now(),
      random,
      history: saved.history.latest,
    };
    const outcome = runCommand(saved.party, circumstances, name, sent);
    if (isRefused(outcome)) return outcome;
    const { party, remark } = outcome;
    await saved.save(party, matchChanges(saved.party, party, { secret, onlineIds }));
    return remark && { remark };
  }

  private async delete(person: Person): Promise<Answer> {
    const { saved } = this.parts;
    if (person.id !== saved.party.hostId) return refuse({ code: "host-only" });
    await saved.delete();
    return undefined;
  }

  private noteSound(screen: Visitor, sent: unknown): Answer {
    const { data } = Sound.safeParse(sent);
    if (!data) return refuse({ code: "bad-request" });
    this.parts.online.noteSound(screen, data.on);
    return undefined;
  }
}
