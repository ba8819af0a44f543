import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Router, type Request, type RequestHandler } from "express";
import helmet, { xContentTypeOptions } from "helmet";
import { ADDED_GAMES, type PageListing } from "../../shared/match/added-games.ts";
import { assetsIn } from "./assets.ts";

const PAGES = ["/", "/p", "/p/:code", "/tv", "/tv/:code", "/watch/:match", "/c/:club{/*rest}"];

/** `build` names a built client. One that is served from its sources has none. */
export type ClientPages = RequestHandler & { build?: string };

/** The app's setting for a cluster whose rooms are at other hosts or ports than its pages. */
export const NODES_APART = "nodes apart";

export const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      fontSrc: ["'self'"],
      // A recap's picture is made in the page.
      imgSrc: ["'self'", "blob:"],
      // The silent video that keeps a phone awake.
      mediaSrc: ["data:"],
      connectSrc: [
        (request) => ((request as Request).app.enabled(NODES_APART) ? "'self' ws: wss:" : "'self'"),
      ],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  // Phones on the LAN use plain HTTP, where these would break the page or only warn.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Serves the built client: its assets, and the one HTML page behind every address. */
export function builtClient(
  folder: string,
  added: readonly PageListing[] = [],
  moreHead = "",
): ClientPages {
  const built = readFileSync(join(folder, "index.html"), "utf8");
  const html = withGames(built, added).replace("</head>", () => `${moreHead}</head>`);
  const build = createHash("sha256").update(html).digest("hex").slice(0, 16);
  const page = html.replace("<html ", `<html data-build="${build}" `);

  const router = Router();
  for (const it of [{ address: "assets", folder: join(folder, "assets") }, ...added]) {
    router.use(`/${it.address}`, xContentTypeOptions(), assetsIn(it.folder));
  }
  router
    .use(securityHeaders)
    .get(PAGES, (request, response) => {
      response.set("Cache-Control", "no-cache").send(withBase(page, request.path));
    })
    .use((request, response) => {
      response.status(404).send(withBase(page, request.path));
    });
  return Object.assign(router, { build });
}

/** Their addresses hold their hashes, so a change to any of them makes another build. */
function withGames(page: string, added: readonly PageListing[]): string {
  if (added.length === 0) return page;
  const json = JSON.stringify(added.flatMap(({ games }) => games)).replaceAll("<", "\\u003c");
  const block = `<script type="application/json" id="${ADDED_GAMES}">${json}</script>`;
  return page.replace("</head>", () => `${block}</head>`);
}

/** A relative base lets the page find its assets under whatever sub-path a proxy gives it. */
function withBase(page: string, path: string): string {
  const depth = path.split("/").length - 2;
  return page.replace('<base href="/"', `<base href="./${"../".repeat(depth)}"`);
}
