import * as z from "zod/mini";
import { makeSeed, type Random } from "../../../shared/kit/random.ts";
import { commitmentTo } from "../../../shared/match/fairness.ts";
import { COMMAND_NAMES, runCommand, type CommandName } from "../../../shared/party/commands.ts";
import { moveToNextDevice } from "../../../shared/party/club.ts";
import { answerDoor, type Caller, type Entry } from "../../../shared/party/door.ts";
import { closeVote } from "../../../shared/party/evening.ts";
import { votesOf } from "../../../shared/party/evening-choices.ts";
import { noteFirstPlay } from "../../../shared/party/first-play.ts";
import {
  copyParty,
  documentOf,
  matchUnderWay,
  personHolding,
} from "../../../shared/party/party.ts";
import type { Party, Person } from "../../../shared/party/party.ts";
import { welcomeBack } from "../../../shared/party/presence.ts";
import { PartySchema, type PartyView } from "../../../shared/party/schema.ts";
import { reseatPeople } from "../../../shared/party/seats.ts";
import { abandonOverFault, abandonSitting, finishSitting } from "../../../shared/party/sittings.ts";
import { followCatalog, type Opening } from "../../../shared/party/sittings.ts";
import { viewParty, viewPrivately } from "../../../shared/party/view.ts";
import { isRefused, refuse, type Answer } from "../../../shared/refusal.ts";
import { inSamePlaces } from "../../../shared/wire/same-places.ts";
import { random } from "../../random.ts";
import type { MatchStore } from "../../store/matches.ts";
import { makeId } from "../../tokens.ts";
import { ActingHost } from "./acting-host.ts";
import { Chat } from "./chat.ts";
import { ClubDesk } from "./club-desk.ts";
import { contribute } from "./contributions.ts";
import { matchChanges } from "./match-changes.ts";
import { OwnPrompts } from "./own-prompts.ts";
import { PROMPT_REQUESTS, PromptRequests } from "./prompt-requests.ts";
import type { Publisher } from "../publisher.ts";
import type { Outcome, Requests } from "../requests.ts";
import { SavedParty } from "./saved-party.ts";
import type { RoomParts, StoredRoom } from "../stored-room.ts";
import { WaitClock } from "../wait-clock.ts";
import { visitorOf, type Visitor } from "../visitor.ts";
import { WayToMatch } from "./way-to-match.ts";
import { WhoIsOnline } from "./who-is-online.ts";

/** From an evening's first vote to its game, so that nobody can hold the room up. */
const VOTE_MS = 30_000;

const Sound = z.object({ on: z.boolean() });

interface PartyParts {
  readonly saved: SavedParty;
  readonly club: ClubDesk;
  readonly chat: Chat;
  readonly prompts: OwnPrompts;
  readonly online: WhoIsOnline;
  readonly clock: WaitClock;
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
  followCatalog(saved.party);
  const chat = await Chat.load(store.parties, lease, tempo);
  const prompts = await OwnPrompts.load(store.prompts, lease);
  await store.parties.noteVisit(lease);

  const publisher = makePublisher(new PartySchema());
  const clock = new WaitClock(tempo, jobs);
  onClose(() => clock.stop());
  const { matches } = store;
  const club = new ClubDesk(parts, saved);
  const room = new PartyRoom({ saved, club, chat, prompts, online, clock, publisher, matches });
  await room.catchUp();
  // The room before this one may have died between storing a change and passing it on.
  const sitting = matchUnderWay(saved.party);
  if (sitting) directory.announceNews(sitting.id);
  room.answer(requests);
  const way = new WayToMatch(services);
  // It waits for the contributions, which are jobs.
  requests.answerAtOnce("enter-match", (sender, sent) =>
    services.errands.add(way.enter(saved.party, visitorOf(sender), sent)),
  );
  return room;
}

/** What a match needs, in case one starts. */
function makeOpening(): Opening & { secret: string; random: Random } {
  const secret = makeSeed();
  const commitment = commitmentTo(secret);
  return { secret, commitment, newMatchId: makeId(), now: Date.now(), random };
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
    const ofMember =
      <Type>(job: (person: Person, sent: unknown, type: Type) => Promise<Outcome>) =>
      ({ tokenHash }: Visitor, sent: unknown, type: Type) => {
        const person = personHolding(saved.party, tokenHash);
        return person ? job(person, sent, type) : refuse({ code: "not-a-member" });
      };
    const prompts = new PromptRequests(this.parts.prompts);
    requests.answer(
      COMMAND_NAMES,
      ofMember((person, sent, name) => this.obey(person, name, sent)),
    );
    requests.answer(
      PROMPT_REQUESTS,
      ofMember((person, sent, name) => prompts.answer(saved.party, person, name, sent)),
    );
    requests.answer(
      "say",
      ofMember((person, sent) => chat.say(person, sent)),
    );
    requests.answer(
      "delete-party",
      ofMember((person) => this.delete(person)),
    );
    requests.answerUnseen(
      "contribute",
      ofMember((person, sent) => contribute(matches, saved.party, person, sent)),
    );
    requests.answer("sound", (screen, sent) => this.noteSound(screen, sent));
  }

  isMember(tokenHash: string): boolean {
    return this.parts.saved.hasToken(tokenHash);
  }

  /** A result is read from the match's record, so it arrives once, whenever a crash falls. */
  async catchUp(): Promise<void> {
    const { saved, club, matches } = this.parts;
    await club.catchUp();
    const party = copyParty(saved.party);
    const sitting = matchUnderWay(party);
    if (!sitting) return;
    const { status, result, isFaulty } = await matches.findEnding(sitting.id);
    if (status === "playing") return;
    if (result) finishSitting(party, sitting, result);
    else if (isFaulty) abandonOverFault(party, sitting);
    else abandonSitting(party, sitting.id);
    await saved.save(party);
  }

  welcome({ tokenHash, browserHash }: Visitor): Promise<void> {
    return this.followComingsAndGoings((party) => {
      moveToNextDevice(party, tokenHash);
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
    const { saved, club, online, clock } = this.parts;
    club.fetchNews();
    online.count(saved.party);
    const isVoting = online.onlineIds.size > 0 && votesOf(saved.party).length > 0;
    const onTimeUp = (): Promise<void> => this.closeVote();
    clock.set(isVoting ? [{ subject: "vote", serial: 0, patienceMs: VOTE_MS, onTimeUp }] : []);
  }

  publish(): void {
    const { saved, club, chat, prompts, online, clock, publisher } = this.parts;
    const { party, history } = saved;
    const moment = {
      ...online.moment,
      voteSeconds: clock.secondsLeft("vote"),
      clubNews: club.news,
    };
    const view = viewParty(party, chat.lines, moment, history.latest, prompts.counts);
    this.payments = inSamePlaces(this.payments, view.payments, ({ from }) => from);
    publisher.showAll({ ...view, payments: this.payments });
    const privateViews = viewPrivately(party);
    publisher.tellEach("you", (visitor) => {
      const own = privateViews.get(visitor.tokenHash ?? "");
      return own && { ...own, clubToken: club.tokenFor(visitor) };
    });
  }

  /** Most of them change nothing that is worth a write. */
  private async followComingsAndGoings(change?: (party: Party) => void): Promise<void> {
    const { saved, club, online } = this.parts;
    online.count(saved.party);
    const party = copyParty(saved.party);
    change?.(party);
    online.count(party);
    club.noteKeys(party);
    reseatPeople(party);
    if (documentOf(party) !== documentOf(saved.party)) await saved.save(party);
  }

  private async obey(person: Person, name: CommandName, sent: unknown): Promise<Answer> {
    const { saved, online } = this.parts;
    // A match shows its result a moment before the party hears of it.
    if (name === "predict" || name === "vote-game") await this.catchUp();
    const { secret, ...opening } = makeOpening();
    const circumstances = {
      ...opening,
      memberId: person.id,
      actingHostId: online.actingHost.id,
      history: saved.history.latest,
    };
    const outcome = runCommand(saved.party, circumstances, name, sent);
    if (isRefused(outcome)) return outcome;
    const { party, remark } = outcome;
    const refused = await saved.freeNewCode(party);
    if (refused) return refused;
    this.parts.club.noteKeys(party);
    await this.saveWithMatches(party, secret);
    return remark && { remark };
  }

  private async closeVote(): Promise<void> {
    const party = copyParty(this.parts.saved.party);
    const { secret, ...opening } = makeOpening();
    const refused = closeVote(party, opening);
    if (refused) throw new Error(`The game that won was refused: ${refused.refusal.code}`);
    await this.saveWithMatches(party, secret);
  }

  private saveWithMatches(party: Party, secret: string): Promise<void> {
    const { saved, online } = this.parts;
    const { onlineIds } = online;
    const changes = matchChanges(saved.party, party, { secret, onlineIds });
    if (changes.opened) noteFirstPlay(party, saved.history.latest, !!online.moment.hasScreen);
    return saved.save(party, changes);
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
