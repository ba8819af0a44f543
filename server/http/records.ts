import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Request, Response } from "express";
import { LRUCache } from "lru-cache";
import { publicRecord } from "../../shared/match/record.ts";
import { giveWay } from "../giving-way.ts";
import type { MatchStore, StoredMatch } from "../store/matches.ts";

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
        const log = await matches.loadLog(id);
        await giveWay();
        return bodyOf({ ...head, log });
      },
    });
  }

  async send(head: Head, request: Request, response: Response): Promise<void> {
    const isFinal = head.status !== "playing";
    const { plain, gzipped } = await (isFinal
      ? this.finals.forceFetch(head.id, { context: head })
      : bodyOf(publicRecord({ ...head, log: [] })));
    const isGzipped = request.acceptsEncodings("gzip", "identity") === "gzip";
    if (isGzipped) response.set("Content-Encoding", "gzip");
    response
      .type("json")
      .vary("Accept-Encoding")
      .set("Cache-Control", isFinal ? FOR_GOOD : "no-store")
      .send(isGzipped ? gzipped : plain);
  }
}

async function bodyOf(record: object): Promise<Body> {
  const plain = Buffer.from(JSON.stringify(record));
  return { plain, gzipped: await promisify(gzip)(plain) };
}
