import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Request, Response } from "express";
import { LRUCache } from "lru-cache";
import { publicRecord, type LogEntry } from "../../shared/match/record.ts";
import { giveWay } from "../giving-way.ts";
import { LOG_PAGE, type MatchStore, type StoredMatch } from "../store/matches.ts";

const CACHE_BYTES = 32 * 1024 * 1024;
/** Not for shared caches, which would go on serving it after its party has been deleted. */
const FOR_GOOD = "private, max-age=31536000, immutable";

type Head = StoredMatch["record"];

interface Body {
  plain: Buffer;
  gzipped: Buffer;
}

/** Serves matches' records. One that is over never changes, so it is put together once. */
export class Records {
  private readonly finals: LRUCache<string, Body, Head>;

  constructor(matches: MatchStore) {
    this.finals = new LRUCache({
      maxSize: CACHE_BYTES,
      sizeCalculation: ({ plain, gzipped }) => plain.length + gzipped.length,
      ignoreFetchAbort: true,
      async fetchMethod(id, _stale, { context: head }) {
        return bodyOf(await spell(head, await matches.loadLog(id)));
      },
    });
  }

  async send(head: Head, request: Request, response: Response): Promise<void> {
    const isFinal = head.status !== "playing";
    const body = await (isFinal
      ? this.finals.forceFetch(head.id, { context: head })
      : bodyOf(Buffer.from(JSON.stringify(publicRecord({ ...head, log: [] })))));
    sendBody(body, isFinal ? FOR_GOOD : "no-store", request, response);
  }

  /** For one that is over and can still change, as the host hides what is in it. */
  async sendAfresh(
    head: Head,
    log: LogEntry[],
    request: Request,
    response: Response,
  ): Promise<void> {
    sendBody(await bodyOf(await spell(head, log)), "no-store", request, response);
  }
}

function sendBody(body: Body, caching: string, request: Request, response: Response): void {
  const isGzipped = request.acceptsEncodings("gzip", "identity") === "gzip";
  if (isGzipped) response.set("Content-Encoding", "gzip");
  response
    .type("json")
    .vary("Accept-Encoding")
    .set("Cache-Control", caching)
    .send(isGzipped ? body.gzipped : body.plain);
}

/** As JSON, a page of the log at a time: a long one is megabytes. */
async function spell(head: Head, log: readonly LogEntry[]): Promise<Buffer> {
  const parts = [Buffer.from(`${JSON.stringify(head).slice(0, -1)},"log":[`)];
  for (let at = 0; at < log.length; at += LOG_PAGE) {
    await giveWay();
    const entries = JSON.stringify(log.slice(at, at + LOG_PAGE)).slice(1, -1);
    parts.push(Buffer.from(at === 0 ? entries : `,${entries}`));
  }
  return Buffer.concat([...parts, Buffer.from("]}")]);
}

async function bodyOf(plain: Buffer): Promise<Body> {
  return { plain, gzipped: await promisify(gzip)(plain) };
}
