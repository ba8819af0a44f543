import type { Party } from "../../../shared/party/party.ts";
import type { PastSitting } from "../../../shared/party/schema.ts";
import type { Sitting } from "../../../shared/party/sittings.ts";
import { viewPastSitting } from "../../../shared/party/view.ts";
import { RING_SIZE } from "../../../shared/wire/ring.ts";
import type { PartyStore } from "../../store/parties.ts";

/** The sittings before a party's latest. They are stored as rows, so that its document never grows. */
export class History {
  /** As many as anybody is shown, oldest first. */
  latest: readonly PastSitting[] = [];

  static async load(parties: PartyStore, party: Party): Promise<History> {
    const history = new History();
    history.add(await parties.loadSittings(party, RING_SIZE));
    return history;
  }

  add(sittings: readonly Sitting[]): void {
    const rows = sittings.map((sitting) => Object.freeze(viewPastSitting(sitting)));
    this.latest = [...this.latest, ...rows].slice(-RING_SIZE);
  }
}

/** Takes them out of a draft, to be stored with it. */
export function takeEarlierSittings(party: Party): Sitting[] {
  const earlier = party.sittings.splice(0, party.sittings.length - 1);
  party.earlierSittings += earlier.length;
  return earlier;
}
