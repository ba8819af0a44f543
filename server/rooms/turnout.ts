import type { Online } from "../../shared/party/door.ts";
import { peopleOf, type Party } from "../../shared/party/party.ts";
import type { Moment } from "../../shared/party/view.ts";
import { ActingHost } from "./acting-host.ts";
import type { Visitor } from "./visitor.ts";

/** Who and what is connected to a party. None of it is stored. */
export class Turnout implements Online {
  onlineIds: ReadonlySet<number> = new Set();
  onlineTokens: ReadonlySet<string | undefined> = new Set();
  readonly actingHost: ActingHost;
  private screens: Visitor[] = [];
  private readonly audible = new WeakSet<Visitor>();

  /** @param onChange called when something changes with nobody coming or going */
  constructor(tempo: number, onChange: () => void) {
    this.actingHost = new ActingHost(tempo, onChange);
  }

  count(party: Party, visitors: readonly Visitor[]): void {
    this.onlineTokens = new Set(visitors.map(({ tokenHash }) => tokenHash));
    const people = peopleOf(party).filter(({ tokenHash }) => this.onlineTokens.has(tokenHash));
    this.onlineIds = new Set(people.map(({ id }) => id));
    this.screens = visitors.filter(({ tokenHash = "" }) => party.screens.includes(tokenHash));
    this.actingHost.update(party, this.onlineIds);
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
