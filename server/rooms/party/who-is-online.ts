import type { Online } from "../../../shared/party/door.ts";
import { peopleOf, type Party } from "../../../shared/party/party.ts";
import { noteWhoIsAway } from "../../../shared/party/presence.ts";
import type { Moment } from "../../../shared/party/view.ts";
import type { ActingHost } from "./acting-host.ts";
import type { Connections } from "../connections.ts";
import { visitorOf, type Visitor } from "../visitor.ts";

/** Who and what is connected to a party. None of it is stored. */
export class WhoIsOnline implements Online {
  onlineIds: ReadonlySet<number> = new Set();
  onlineTokens: ReadonlySet<string | undefined> = new Set();
  readonly actingHost: ActingHost;
  private readonly connections: Connections;
  private screens: Visitor[] = [];
  private readonly audible = new WeakSet<Visitor>();

  constructor(connections: Connections, actingHost: ActingHost) {
    this.connections = connections;
    this.actingHost = actingHost;
  }

  /** Also marks in the party those who are away. */
  count(party: Party): void {
    const visitors = this.connections.open.map(visitorOf);
    this.onlineTokens = new Set(visitors.map(({ tokenHash }) => tokenHash));
    const people = peopleOf(party).filter(({ tokenHash }) => this.onlineTokens.has(tokenHash));
    this.onlineIds = new Set(people.map(({ id }) => id));
    this.screens = visitors.filter(({ tokenHash = "" }) => party.screens.includes(tokenHash));
    this.actingHost.update(party, this.onlineIds);
    noteWhoIsAway(party, this.onlineIds);
  }

  noteSound(screen: Visitor, isOn: boolean): void {
    if (isOn) this.audible.add(screen);
    else this.audible.delete(screen);
  }

  get moment(): Moment {
    return {
      onlineIds: this.onlineIds,
      actingHostId: this.actingHost.id,
      hasScreen: this.screens.length > 0,
      isScreenAudible: this.screens.some((screen) => this.audible.has(screen)),
      now: Date.now(),
    };
  }
}
