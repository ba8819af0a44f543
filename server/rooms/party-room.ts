import type { Schema } from "@colyseus/schema";
import * as z from "zod/mini";
import { gameById } from "../../shared/games/catalog.ts";
import { makeSeed } from "../../shared/match/random.ts";
import type { MatchSetup } from "../../shared/match/record.ts";
import { optionsOf } from "../../shared/party/board-games.ts";
import { COMMAND_NAMES, runCommand, type CommandName } from "../../shared/party/commands.ts";
import { admit, type Arrival } from "../../shared/party/members.ts";
import {
  copyParty,
  peopleOf,
  personHolding,
  sittingUnderWay,
  type Party,
  type Sitting,
} from "../../shared/party/party.ts";
import { PartySchema, type ChatLine, type PartyView } from "../../shared/party/schema.ts";
import { finishSitting } from "../../shared/party/sittings.ts";
import { viewParty, viewPrivately } from "../../shared/party/view.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { parseText } from "../../shared/typed/text.ts";
import type { Ring } from "../../shared/wire/ring.ts";
import type { MatchChanges } from "../store/parties.ts";
import { makeId } from "../tokens.ts";
import { StoredRoom, visitorOf, type Connection, type Visitor } from "./stored-room.ts";

const ChatMessage = z.object({ text: z.string() });

/** The lobby. Members stay connected to it for the whole evening, during matches too. */
export class PartyRoom extends StoredRoom {
  private party!: Party;
  private chat!: Ring<ChatLine>;
  private readonly lastTold = new WeakMap<Connection, string>();

  /** Called through the directory, for someone who has no connection yet. */
  admit(arrival: Arrival): Promise<{ name: string } | Refused> {
    return this.runJob(async () => {
      const party = copyParty(this.party);
      const person = admit(party, arrival);
      if (isRefused(person)) return person;
      await this.save(party);
      return { name: person.name };
    });
  }

  protected async load(): Promise<Schema> {
    const { parties } = this.services.store;
    const party = await parties.find("id", this.claim.id);
    if (!party) throw new Error("The party has been deleted");
    this.party = party;
    this.chat = await parties.loadChat(party.id);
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
    const sitting = sittingUnderWay(party);
    const match = sitting && (await this.services.store.matches.find(sitting.id));
    if (!sitting || !match?.record.result) return;
    finishSitting(party, sitting, match.record.result);
    await this.save(party);
  }

  protected view(): PartyView {
    const online = new Set(this.connections.map((client) => visitorOf(client).tokenHash));
    const people = peopleOf(this.party).filter(({ tokenHash }) => online.has(tokenHash));
    return viewParty(this.party, this.chat, new Set(people.map(({ id }) => id)));
  }

  protected isMember(tokenHash: string): boolean {
    return personHolding(this.party, tokenHash) !== undefined;
  }

  protected override afterPublish(): void {
    for (const client of this.connections) {
      const person = personHolding(this.party, visitorOf(client).tokenHash);
      const view = person && viewPrivately(this.party, person);
      const news = JSON.stringify(view);
      if (view && this.lastTold.get(client) !== news) client.send("you", view);
      this.lastTold.set(client, news);
    }
  }

  private async obey(
    visitor: Visitor,
    name: CommandName,
    sent: unknown,
  ): Promise<Refused | undefined> {
    const person = personHolding(this.party, visitor.tokenHash);
    if (!person) return refuse({ code: "not-a-member" });
    const party = runCommand(this.party, { memberId: person.id, newMatchId: makeId() }, name, sent);
    if (isRefused(party)) return party;
    await this.save(party);
    return undefined;
  }

  private async say(visitor: Visitor, sent: unknown): Promise<Refused | undefined> {
    const person = personHolding(this.party, visitor.tokenHash);
    if (!person) return refuse({ code: "not-a-member" });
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
    const running = sittingUnderWay(this.party);
    await this.services.store.parties.save(this.claim, party, matchChanges(running, party));
    this.party = party;
    if (running) this.services.directory.nudge("match", running.id);
  }
}

function matchChanges(wasRunning: Sitting | undefined, party: Party): MatchChanges {
  const running = sittingUnderWay(party);
  if (running?.id === wasRunning?.id) return {};
  const ended = party.sittings.find(({ id }) => id === wasRunning?.id);
  return {
    abandonedId: ended?.status === "abandoned" ? ended.id : undefined,
    opened: running && { id: running.id, setup: setUpMatch(party, running) },
  };
}

function setUpMatch(party: Party, { gameId, players }: Sitting): MatchSetup {
  return {
    game: gameId,
    rulesVersion: gameById(gameId).rulesVersion,
    seats: players.map(({ name, isBot, badge }) => ({ name, isBot, badge })),
    options: optionsOf(party, gameId),
    seed: makeSeed(),
  };
}
