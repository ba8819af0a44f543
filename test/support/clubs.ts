/** A club, used over HTTP as its page does. */
import assert from "node:assert/strict";
import type { DeedFields, DeedName } from "../../shared/club/deeds.ts";
import type { ClubView } from "../../shared/club/view.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { createParty, Guest } from "./guests.ts";
import { PICTIONARY } from "./party.ts";
import type { TestServer } from "./server.ts";
import { until } from "./until.ts";

export class ClubMember {
  readonly token: string;
  private readonly server: TestServer;

  constructor(server: TestServer, token: string) {
    this.server = server;
    this.token = token;
  }

  static async of(server: TestServer, guest: Guest): Promise<ClubMember> {
    await until(() => guest.you?.clubToken);
    return new ClubMember(server, guest.you!.clubToken!);
  }

  get clubId(): string {
    return this.token.split(".")[0]!;
  }

  get path(): string {
    return `api/clubs/${this.clubId}`;
  }

  get<Body = ClubView>(part = "") {
    return this.server.get<Body>(this.path + part, { authorization: `Bearer ${this.token}` });
  }

  async read<Body = ClubView>(part = ""): Promise<Body> {
    const { body } = await this.get<Body>(part);
    assert.equal(body.refusal, undefined);
    return body;
  }

  async download(type: "json" | "csv"): Promise<string> {
    const headers = { authorization: `Bearer ${this.token}` };
    return (await fetch(`${this.server.url}${this.path}/export.${type}`, { headers })).text();
  }

  /** Gives the code of its refusal, if it is refused. */
  async ask<Name extends DeedName>(deed: Name, fields: DeedFields<Name>) {
    const sent = { ...fields, clubToken: this.token };
    return (await this.server.post(`${this.path}/${deed}`, sent)).body.refusal?.code;
  }

  async do<Name extends DeedName>(deed: Name, fields: DeedFields<Name>): Promise<void> {
    assert.equal(await this.ask(deed, fields), undefined);
  }

  /** As `Ada 3 1 1`: the name, points, games played and wins. */
  async table(): Promise<string[]> {
    const { table } = await this.read();
    return table.map(({ name, points, played, wins }) => `${name} ${points} ${played} ${wins}`);
  }

  async idOf(name: string): Promise<number> {
    return (await this.read()).people.find((it) => it.name === name)?.id ?? assert.fail(name);
  }

  async knock(details = {}): Promise<Membership> {
    const sent = { clubToken: this.token, ...details };
    const { body } = await this.server.post<Membership>(`${this.path}/parties`, sent);
    assert.equal(body.refusal, undefined);
    return body;
  }

  /** Opens or joins tonight's party. */
  async enter(): Promise<Guest> {
    const guest = new Guest(this.server, await this.knock());
    await guest.openLobby();
    return guest;
  }
}

/** Ada is the host, and so the organiser. */
export async function foundClub(server: TestServer, ...others: string[]) {
  const guests = [await createParty(server)];
  for (const name of others) guests.push(await guests[0]!.invite(name));
  await guests[0]!.lobby.do("start-club", { name: "Friday Club" });
  const members = await Promise.all(guests.map((guest) => ClubMember.of(server, guest)));
  return { guests, members } as {
    guests: [Guest, Guest, Guest, ...Guest[]];
    members: [ClubMember, ClubMember, ClubMember, ...ClubMember[]];
  };
}

/** A table-top game that seats everybody. Gives the sitting's id. */
export async function playTableTop(host: Guest, ...winners: Guest[]): Promise<string> {
  const { lobby } = host;
  await lobby.catchUp();
  const find = () => lobby.state.games.find(({ title }) => title === PICTIONARY.title);
  if (!find()) await lobby.do("bring-game", { ...PICTIONARY, minAge: "1", maxPlayers: "50" });
  if (lobby.state.gameId !== find()!.id) await lobby.do("pick-game", { gameId: find()!.id });
  await lobby.do("start");
  const { matchId } = host;
  await lobby.do("name-winners", { matchId, memberIds: winners.map(({ id }) => id) });
  return matchId;
}

/** The room grants it by closing the connection. */
export async function deleteParty(host: Guest): Promise<void> {
  host.lobby.room.send("delete-party");
  await host.lobby.closed();
}
