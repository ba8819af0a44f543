import type { ErrorRequestHandler, Request, RequestHandler, Response } from "express";
import type { Logger } from "pino";
import type * as z from "zod/mini";
import { MAX_PAYLOAD_BYTES } from "../../shared/limits.ts";
import { isGameFault } from "../../shared/match/game-fault.ts";
import { isRefused, refuse, type Refusal } from "../../shared/refusal.ts";
import type { Errands } from "../errands.ts";
import { giveWay } from "../giving-way.ts";
import { isNodeFull } from "../rooms/capacity.ts";
import {
  Deleted,
  isMatchDamage,
  isPartyDamage,
  isStoreDamage,
  isStoreFailure,
} from "../store/faults.ts";

/** A refusal that is not listed is the request's own fault: 400. */
const STATUSES: Partial<Record<Refusal["code"], number>> = {
  "not-a-member": 403,
  "private-record": 403,
  "not-in-club": 403,
  "organiser-only": 403,
  "join-only": 403,
  "party-locked": 403,
  "claim-pending": 403,
  "no-such-party": 404,
  "no-such-match": 404,
  "no-date": 404,
  "name-taken": 409,
  "already-playing": 409,
  "no-seat-to-claim": 409,
  "party-full": 409,
  "match-unavailable": 409,
  "damaged-match": 410,
  "game-fault": 410,
  "damaged-party": 410,
  "too-many-parties": 429,
  "too-many-wrong-codes": 429,
  "server-full": 503,
  "too-large": 413,
  "server-fault": 500,
  "not-saved": 503,
  "damaged-store": 503,
  "too-many-watchers": 503,
};

/** The store itself tells of its damage, once. */
const LOGGED = new Set<Refusal["code"]>([
  "server-fault",
  "not-saved",
  "damaged-match",
  "damaged-party",
]);

type Params = Record<string, string>;

/** The app's setting that holds the server's errands. */
export const ERRANDS = "errands";

/** Every handler of the API is one, since it goes on though whoever asked has hung up. */
export function errand(
  handle: (request: Request<Params>, response: Response) => Promise<void>,
): RequestHandler<Params> {
  return (request, response) =>
    // It gives way, or a whole party that reconnects at once would stop the live matches.
    (request.app.get(ERRANDS) as Errands).add(giveWay().then(() => handle(request, response)));
}

/** Sends what the handler returns, as JSON: a value, or a refusal with its status. */
export function reply(
  handle: (request: Request<Params>) => Promise<object>,
): RequestHandler<Params> {
  return errand(async (request, response) => sendReply(response, await handle(request)));
}

/** The same, for a request that must have a body of the given shape. */
export function replyTo<Body>(
  shape: z.ZodMiniType<Body>,
  handle: (body: Body, request: Request<Params>) => Promise<object>,
): RequestHandler<Params> {
  return reply(async (request) => {
    const body = shape.safeParse(request.body ?? {});
    return body.success ? handle(body.data, request) : refuse({ code: "bad-request" });
  });
}

export function replyToErrors(logger: Logger): ErrorRequestHandler {
  return (error: { status?: number }, _request, response, _next) => {
    const refusal = refusalFor(error);
    if (LOGGED.has(refusal.code)) logger.error({ err: error }, "A request failed");
    sendReply(response, { refusal });
  };
}

function refusalFor(error: { status?: number }): Refusal {
  const { status = 500 } = error;
  if (isNodeFull(error)) return { code: "server-full" };
  if (error instanceof Deleted) return { code: "not-a-member", why: "deleted" };
  if (isStoreDamage(error)) return { code: "damaged-store" };
  if (isStoreFailure(error)) return { code: "not-saved" };
  if (isGameFault(error)) return { code: "game-fault" };
  if (isMatchDamage(error)) return { code: "damaged-match" };
  if (isPartyDamage(error)) return { code: "damaged-party" };
  if (status === 413) return { code: "too-large", limit: MAX_PAYLOAD_BYTES };
  return { code: status < 500 ? "bad-request" : "server-fault" };
}

export function sendReply(response: Response, outcome: object): void {
  const status = isRefused(outcome) ? (STATUSES[outcome.refusal.code] ?? 400) : 200;
  response.status(status).set("Cache-Control", "no-store").json(outcome);
}
