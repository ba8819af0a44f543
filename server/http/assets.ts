import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { RequestHandler } from "express";

/** The copies that the build has compressed, the smallest first. */
const ENCODINGS = [
  { name: "br", suffix: ".br" },
  { name: "gzip", suffix: ".gz" },
];

/**
 * Serves a folder from memory, so that a server whose files are replaced by an upgrade or a build
 * goes on with those that its page names. Each name holds a hash, so it can be cached for good.
 */
export function assetsIn(folder: string): RequestHandler {
  const files = new Map(
    readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]),
  );
  return (request, response, next) => {
    const { path, method } = request;
    const encoding = ENCODINGS.find(
      ({ name, suffix }) => files.has(path + suffix) && request.acceptsEncodings(name),
    );
    const content = files.get(path + (encoding?.suffix ?? ""));
    if (!content || (method !== "GET" && method !== "HEAD")) return next();
    if (encoding) response.set("Content-Encoding", encoding.name);
    response
      .type(extname(path))
      .vary("Accept-Encoding")
      .set("Cache-Control", "public, max-age=31536000, immutable")
      .end(content);
  };
}
