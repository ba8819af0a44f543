import express, { type Express, type Request, type RequestHandler } from "express";
import { MAX_PAYLOAD_BYTES } from "../../shared/limits.ts";
import { refuse } from "../../shared/refusal.ts";
import type { Services } from "../rooms/services.ts";
import type { Settings } from "../settings.ts";
import { ClubDoor } from "./club-door.ts";
import { clubRoutes } from "./clubs.ts";
import { Limits } from "./rate-limits.ts";
import { connectionRoutes } from "./connections.ts";
import { matchRoutes } from "./matches.ts";
import { outsiderOf } from "./outsiders.ts";
import { NODES_APART, securityHeaders, type ClientPages } from "./pages.ts";
import { partyRoutes } from "./parties.ts";
import { recapRoutes } from "./recaps.ts";
import { ERRANDS, replyToErrors } from "./replies.ts";
import { requestedUrlOf } from "./requested-url.ts";

interface AppParts {
  settings: Settings;
  services: Services;
  client: ClientPages;
}

export function makeApp({ settings, services, client }: AppParts): Express {
  const { store, errands, nodes, logger, metrics, signpost } = services;

  const urlFor = (request: Request): string => signpost.read()(requestedUrlOf(request)).url;
  const limits = new Limits(nodes, settings);
  const clubDoor = new ClubDoor(services, limits);
  const api = express
    .Router()
    .use(express.json({ limit: MAX_PAYLOAD_BYTES }))
    .use(partyRoutes(services, clubDoor, limits, urlFor))
    .use(clubRoutes(services, clubDoor, limits, urlFor))
    .use(connectionRoutes(services, client))
    .use(matchRoutes(services))
    .use(recapRoutes(services))
    .use((_request, response) => void response.status(404).json(refuse({ code: "bad-request" })));

  const health: RequestHandler = async (_request, response) => {
    const found = await errands.add(store.check()).then(
      () => (nodes.areInTouch ? "ok" : "redis-failing"),
      () => "store-failing",
    );
    const status = store.isDamaged ? "store-damaged" : found;
    response.status(status === "ok" ? 200 : 503).json({ status });
  };

  return express()
    .disable("x-powered-by")
    .set("trust proxy", settings.trustProxy ? 1 : false)
    .set(ERRANDS, errands)
    .set(NODES_APART, areNodesApart(settings))
    .get("/healthz", securityHeaders, health)
    .get("/metrics", notForOutsiders, securityHeaders, async (_request, response) => {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    })
    .use("/api", securityHeaders, api)
    .use(client)
    .use(replyToErrors(logger));
}

const notForOutsiders: RequestHandler = (request, _response, next) =>
  outsiderOf(request) ? next("route") : next();

function areNodesApart({ redisUrl, publicUrl, nodeAddress }: Settings): boolean {
  if (!redisUrl) return false;
  return !publicUrl || new URL(publicUrl).host !== nodeAddress?.split("/")[0];
}
