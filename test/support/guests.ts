/** People at a party, who use the server as the pages do. */
import assert from "node:assert/strict";
import type { SpaceRaceView } from "../../games/space-race/rules/schema.ts";
import { makeSeed } from "../../shared/kit/random.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { PrivateView } from "../../shared/party/view.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type {
  ConnectionRequest,
  CreateRequest,
  JoinRequest,
  Membership,
} from "../../shared/wire/protocol.ts";
import type { TestServer } from "./server.ts";
import { Tab } from "./tabs.ts";
import { until } from "./until.ts";

export const ROLL = { kind: "roll" };

export class MatchTab extends Tab<MatchView<SpaceRaceView>> {
  /** Answers the seat's present decision. */
  roll(seat: number): Promise<Refusal | undefined> {
    return this.ask("act", { decision: this.state.seats[seat]?.decision, action: ROLL });
  }
}

export class Guest {
  readonly membership: Membership;
  /** Their latest connection to the party. */
  lobby!: Tab<PartyView>;
  contributes = true;
  private readonly server: TestServer;

  constructor(server: TestServer, membership: Membership) {
    this.server = server;
    this.membership = membership;
  }

  get you(): PrivateView | undefined {
    return this.lobby.messages.findLast(({ type }) => type === "you")?.body as PrivateView;
  }

  get id(): number {
    return this.you?.memberId ?? assert.fail("The lobby has not been opened");
  }

  get matchId(): string {
    return this.lobby.state.sitting?.id ?? assert.fail("No match has been started");
  }

  async openLobby(heldSince?: number): Promise<Tab<PartyView>> {
    const request = { token: this.membership.token, heldSince };
    this.lobby = await new Tab<PartyView>().connect(this.server, "api/connections", request);
    await until(() => this.you ?? !this.lobby.isOpen);
    if (this.lobby.isOpen) this.contributeFrom(this.lobby);
    return this.lobby;
  }

  /** As a page does. Otherwise each match would wait for them. */
  private contributeFrom(lobby: Tab<PartyView>): void {
    let latest = lobby.state.sitting?.id;
    lobby.room.onStateChange(() => {
      const { id: matchId, commitment } = lobby.state.sitting ?? {};
      if (matchId === latest || !commitment || !this.contributes) return;
      latest = matchId;
      lobby.ask("contribute", { matchId, randomness: makeSeed() }).catch(() => undefined);
    });
  }

  /** The room grants it by closing the connection. */
  async leave(): Promise<void> {
    this.lobby.room.send("leave");
    await this.lobby.closed();
  }

  /** Opens the party's latest match. */
  async openMatch(): Promise<MatchTab> {
    await this.lobby.catchUp();
    return openMatch(this.server, this.matchId, { token: this.membership.token });
  }

  /** Someone on another device claims a membership of this guest's party. They have no lobby yet. */
  async claim(name: string): Promise<Guest> {
    const path = `api/parties/${this.membership.code}/claims`;
    const { body } = await this.server.post<Membership>(path, { name });
    assert.equal(body.refusal, undefined);
    return new Guest(this.server, body);
  }

  async answerClaim(approve: boolean): Promise<void> {
    await this.lobby.catchUp();
    await this.lobby.do("answer-claim", { claimId: this.lobby.state.seatClaims[0]?.id, approve });
  }

  /** Someone else joins this guest's party. */
  invite(name: string, details: Partial<JoinRequest> = {}): Promise<Guest> {
    return arrive(this.server, `api/parties/${this.membership.code}/members`, { name, ...details });
  }
}

/** The statuses with which the party and a match answer this guest's token. */
export function tryToken(server: TestServer, guest: Guest, matchId: string): Promise<number[]> {
  const { token } = guest.membership;
  const paths = ["api/connections", `api/matches/${matchId}/connections`];
  return Promise.all(paths.map(async (path) => (await server.post(path, { token })).status));
}

/** The host of a new party. */
export function createParty(
  server: TestServer,
  name = "Ada",
  details: Partial<CreateRequest> = {},
): Promise<Guest> {
  return arrive(server, "api/parties", { name, ...details });
}

/** Follows a watch link. */
export function watch(server: TestServer, matchId: string): Promise<MatchTab> {
  return openMatch(server, matchId, {});
}

/** Ada, the host, in seat 0 and Bo in seat 1, at the start of a Space Race with no turn timer. */
export async function startRace(server: TestServer, options: Record<string, string> = {}) {
  const ada = await createParty(server);
  const bo = await ada.invite("Bo");
  await ada.lobby.do("set-turn-timer", { seconds: 0 });
  for (const [key, value] of Object.entries(options)) {
    await ada.lobby.do("set-option", { key, value });
  }
  await ada.lobby.do("start");
  const tabs = [await ada.openMatch(), await bo.openMatch()] as const;
  await tabs[0].catchUp();
  return { ada, bo, tabs, matchId: ada.matchId };
}

/** Rolls for whoever is due until the match is over. The tabs are by seat. */
export async function playOut(tabs: readonly MatchTab[]): Promise<void> {
  for (;;) {
    await Promise.all(tabs.map((tab) => tab.catchUp()));
    const seat = tabs.findIndex((tab, at) => tab.state.seats[at]?.isDue);
    if (seat === -1) return;
    assert.equal(await tabs[seat]?.roll(seat), undefined);
  }
}

/** Lets two bots play a whole race at another party: proof that timers have had time to fire. */
export async function waitOutAnotherRace(server: TestServer): Promise<void> {
  const host = await createParty(server, "Zed", { watch: true });
  await host.lobby.do("add-bot");
  await host.lobby.do("add-bot");
  await host.lobby.do("start");
  const tab = await host.openMatch();
  await until(() => tab.state.status === "finished");
}

async function arrive(server: TestServer, path: string, details: object): Promise<Guest> {
  const { body } = await server.post<Membership>(path, { age: "30", ...details });
  assert.equal(body.refusal, undefined);
  const guest = new Guest(server, body);
  await guest.openLobby();
  return guest;
}

function openMatch(server: TestServer, id: string, request: ConnectionRequest): Promise<MatchTab> {
  return new MatchTab().connect(server, `api/matches/${id}/connections`, request);
}
