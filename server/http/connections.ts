import { Router, type Request } from "express";
import * as z from "zod/mini";
import { MAX_WATCHERS } from "../../shared/limits.ts";
import { admits } from "../../shared/party/screens.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { Admission, ConnectionRequest } from "../../shared/wire/protocol.ts";
import { awaitContributions } from "../rooms/contributions.ts";
import type { RoomKind } from "../rooms/directory.ts";
import type { Services } from "../services.ts";
import { isDamage } from "../store/faults.ts";
import { hashToken, partyIdOf } from "../tokens.ts";
import { replyTo } from "./replies.ts";

const Connect = z.object({ token: z.optional(z.string()), heldSince: z.optional(z.number()) });

/** The only way into a room: show a token or a match's id, and get a seat reservation. */
export function connectionRoutes(
  { store, directory, tempo }: Services,
  greet: (request: Request) => Omit<Admission, "reservation">,
): Router {
  async function checkToken(partyId: string, token: string): Promise<Refused | undefined> {
    const party = await store.parties.find("id", partyId);
    const hash = hashToken(token);
    if (party && admits(party, hash)) return undefined;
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
    return { reservation, ...greet(request) };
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
    await awaitContributions(store.matches, match, tempo);
    return reserve("match", id, body, request);
  }

  /** A match that cannot be taken up is ended, so that its party can go on to another. */
  async function endIfDamaged(id: string, error: unknown): Promise<never> {
    const partyId = isDamage(error) ? await store.matches.abandon(id) : undefined;
    if (partyId) directory.nudge(partyId);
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
