import * as z from "zod/mini";
import { rulesFor } from "../../../shared/match/rules-for.ts";
import { matchUnderWay, type Party } from "../../../shared/party/party.ts";
import { isRefused, refuse, type Refused } from "../../../shared/refusal.ts";
import { giveWay } from "../../giving-way.ts";
import type { Reservation } from "../colyseus.ts";
import { awaitContributions } from "./contributions.ts";
import type { Services } from "../services.ts";
import type { Visitor } from "../visitor.ts";

const Entering = z.object({ matchId: z.string(), heldSince: z.optional(z.number()) });

/**
 * Takes somebody who is in the lobby to the party's match, for less than a request to the API costs.
 * It is only a short cut: whoever is refused asks the API, which deals with whatever is amiss.
 */
export class WayToMatch {
  private readonly services: Services;
  /** Those who wait for one match wait together. */
  private waiting: { matchId: string; isReady: Promise<boolean> } | undefined;

  constructor(services: Services) {
    this.services = services;
  }

  async enter(
    party: Party,
    { tokenHash, browserHash, requestedUrl }: Visitor,
    sent: unknown,
  ): Promise<{ reservation: Reservation } | Refused> {
    const { data } = Entering.safeParse(sent);
    if (!data) return refuse({ code: "bad-request" });
    const { matchId, heldSince = Date.now() } = data;
    if (matchUnderWay(party)?.id !== matchId) return refuse({ code: "match-over" });
    try {
      if (!(await this.whenReady(matchId))) return refuse({ code: "no-such-match" });
      await giveWay();
      const visitor = { tokenHash, browserHash, requestedUrl, heldSince };
      const reservation = await this.services.directory.reserve("match", matchId, visitor);
      return isRefused(reservation) ? reservation : { reservation };
    } catch {
      return refuse({ code: "not-saved" });
    }
  }

  private whenReady(matchId: string): Promise<boolean> {
    if (this.waiting?.matchId === matchId) return this.waiting.isReady;
    const isReady = this.awaitSeed(matchId).finally(() => (this.waiting = undefined));
    this.waiting = { matchId, isReady };
    return isReady;
  }

  /** False for a match that cannot be played. */
  private async awaitSeed(matchId: string): Promise<boolean> {
    const { store, catalog, tempo } = this.services;
    const match = await store.matches.find(matchId);
    if (!match || match.record.isFaulty) return false;
    if (isRefused(rulesFor(match.record, catalog.get(match.record.game)))) return false;
    await awaitContributions(store.matches, match, tempo);
    return true;
  }
}
