import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Router } from "express";
import helmet from "helmet";
import sirv from "sirv";

const PAGES = ["/", "/p/:code", "/watch/:match"];

/** Serves the built client: its assets, and the one HTML page behind every address. */
export function builtClient(folder: string): Router {
  const page = readFileSync(join(folder, "index.html"), "utf8");
  // The assets' names hold a hash of their content, so they can be cached for good.
  const assets = sirv(join(folder, "assets"), {
    maxAge: 365 * 24 * 60 * 60,
    immutable: true,
    brotli: true,
    gzip: true,
  });
  const headers = helmet({
    // Phones on the LAN use plain HTTP, where the first two break the page and the rest only warn.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'"] },
    },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  return Router()
    .use(headers)
    .use("/assets", assets)
    .get(PAGES, (request, response) => {
      response.set("Cache-Control", "no-cache").send(withBase(page, request.path));
    })
    .use((request, response) => {
      response.status(404).send(withBase(page, request.path));
    });
}

/** A relative base lets the page find its assets under whatever sub-path a proxy gives it. */
function withBase(page: string, path: string): string {
  const depth = path.split("/").length - 2;
  return page.replace('<base href="/"', `<base href="./${"../".repeat(depth)}"`);
}
