import { Router, type Request } from "express";
import * as z from "zod/mini";
import { MAX_WATCHERS } from "../../shared/limits.ts";
import { personHolding } from "../../shared/party/party.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { Admission, ConnectionRequest, PublicAddress } from "../../shared/wire/protocol.ts";
import type { Directory, RoomKind } from "../rooms/directory.ts";
import type { Store } from "../store/store.ts";
import { hashToken, partyIdOf } from "../tokens.ts";
import { replyTo } from "./replies.ts";

const Connect = z.object({ token: z.optional(z.string()), heldSince: z.optional(z.number()) });

/** The only way into a room: show a token or a match's id, and get a seat reservation. */
export function connectionRoutes(
  store: Store,
  directory: Directory,
  addressFor: (request: Request) => PublicAddress,
): Router {
  async function checkToken(partyId: string, token: string): Promise<Refused | undefined> {
    const party = await store.parties.find("id", partyId);
    const hash = hashToken(token);
    if (party && personHolding(party, hash)) return undefined;
    const isPending = party?.seatClaims.some(({ tokenHash }) => tokenHash === hash);
    return refuse({ code: isPending ? "claim-pending" : "not-a-member" });
  }

  async function reserve(
    kind: RoomKind,
    id: string,
    { token, heldSince = Date.now() }: ConnectionRequest,
    request: Request,
  ): Promise<Admission> {
    const tokenHash = token === undefined ? undefined : hashToken(token);
    const reservation = await directory.reserve(kind, id, { tokenHash, heldSince });
    return { reservation, address: addressFor(request) };
  }

  async function toParty(body: ConnectionRequest, request: Request): Promise<Admission | Refused> {
    const { token = "" } = body;
    const partyId = partyIdOf(token);
    return (await checkToken(partyId, token)) ?? reserve("party", partyId, body, request);
  }

  async function toMatch(body: ConnectionRequest, request: Request): Promise<Admission | Refused> {
    const match = await store.matches.find(String(request.params.id));
    if (!match) return refuse({ code: "no-such-match" });
    const { id, seats } = match.record;

    if (body.token !== undefined) {
      const refused = await checkToken(match.partyId, body.token);
      if (refused) return refused;
    } else if ((await directory.headCount("match", id)) >= MAX_WATCHERS + seats.length) {
      return refuse({ code: "too-many-watchers", limit: MAX_WATCHERS });
    }
    return reserve("match", id, body, request);
  }

  return Router()
    .post("/connections", replyTo(Connect, toParty))
    .post("/matches/:id/connections", replyTo(Connect, toMatch));
}
