import { Router, type Request } from "express";
import * as z from "zod/mini";
import { rulesFor } from "../../shared/match/rules-for.ts";
import { checkToken } from "../../shared/party/door.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import type { Admission, ConnectionRequest } from "../../shared/wire/protocol.ts";
import { awaitContributions } from "../rooms/party/contributions.ts";
import type { RoomKind } from "../rooms/directory.ts";
import type { Services } from "../rooms/services.ts";
import { isMatchDamage } from "../store/faults.ts";
import { clubKeyOf, hashBrowser, hashToken, isToken, partyIdOf } from "../tokens.ts";
import type { ClientPages } from "./pages.ts";
import { replyTo } from "./replies.ts";
import { requestedUrlOf } from "./requested-url.ts";

const Connect = z.object({
  token: z.optional(z.string()),
  heldSince: z.optional(z.number()),
  browser: z.optional(z.string()),
});

/** The only way into a room: show a token or a match's id, and get a reservation. */
export function connectionRoutes(
  { catalog, store, directory, signpost, tempo }: Services,
  pages: ClientPages,
): Router {
  async function checkTokenAt(partyId: string, token: string): Promise<Refused | undefined> {
    const party = await store.parties.find("id", partyId);
    if (party) return checkToken(party, hashToken(token));
    return refuse({ code: "not-a-member", why: isToken(token) ? "deleted" : undefined });
  }

  async function reserve(
    kind: RoomKind,
    { id, partyId }: { id: string; partyId: string },
    { token, heldSince = Date.now(), browser }: ConnectionRequest,
    request: Request,
  ): Promise<Admission | Refused> {
    const tokenHash = token === undefined ? undefined : hashToken(token);
    const clubKey = kind === "party" && token ? clubKeyOf(token) : undefined;
    const browserHash = hashBrowser(partyId, browser);
    const requestedUrl = requestedUrlOf(request);
    const visitor = { tokenHash, clubKey, browserHash, requestedUrl, heldSince };
    const reservation = await directory.reserve(kind, id, visitor);
    if (isRefused(reservation)) return reservation;
    return { reservation, address: signpost.read()(requestedUrl), build: pages.build ?? "" };
  }

  async function toParty(body: ConnectionRequest, request: Request): Promise<Admission | Refused> {
    const { token = "" } = body;
    const partyId = partyIdOf(token);
    return (
      (await checkTokenAt(partyId, token)) ??
      reserve("party", { id: partyId, partyId }, body, request)
    );
  }

  async function toMatch(body: ConnectionRequest, request: Request): Promise<Admission | Refused> {
    const match = await store.matches.find(String(request.params.id));
    if (!match) return refuse({ code: "no-such-match" });
    const { id } = match.record;

    if (body.token !== undefined) {
      const refused = await checkTokenAt(match.partyId, body.token);
      if (refused) return refused;
    }
    if (match.record.isFaulty) {
      // One whose options could not be worked out is stored like this, and ends as it is asked for.
      if (match.record.status === "playing") await abandon(id);
      return refuse({ code: "game-fault" });
    }
    const rules = rulesFor(match.record, catalog.get(match.record.game));
    if (isRefused(rules)) return rules;
    await awaitContributions(store.matches, match, tempo);
    return reserve("match", { id, partyId: match.partyId }, body, request);
  }

  /** A match that cannot be taken up is ended, so that its party can go on to another. */
  async function abandon(id: string): Promise<void> {
    const partyId = await store.matches.abandon(id);
    if (partyId) directory.announceNews(partyId);
  }

  async function endIfDamaged(id: string, error: unknown): Promise<never> {
    if (isMatchDamage(error)) await abandon(id);
    throw error;
  }

  return Router()
    .post("/connections", replyTo(Connect, toParty))
    .post(
      "/matches/:id/connections",
      replyTo(Connect, (body, request) =>
        toMatch(body, request).catch((error: unknown) =>
          endIfDamaged(String(request.params.id), error),
        ),
      ),
    );
}
