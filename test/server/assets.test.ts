import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { builtClient } from "../../server/http/pages.ts";
import { temporaryFolder } from "../support/folders.ts";
import { useServer } from "../support/server.ts";

const SCRIPT = "export const answer = 42;";

describe("The pages' assets", () => {
  const server = useServer();
  const get = (name: string, encodings = "identity") =>
    fetch(`${server.url}assets/${name}`, { headers: { "accept-encoding": encodings } });

  beforeEach(async () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, "assets"));
    const files = {
      "index.html": "<html >",
      "assets/a.js": SCRIPT,
      "assets/a.js.gz": gzipSync(SCRIPT),
      "assets/a.js.br": brotliCompressSync(SCRIPT),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    await server.restart({ client: builtClient(folder) });
    // As an upgrade does, while the old server still runs.
    rmSync(folder, { recursive: true });
  });

  it("come in the smallest form that a browser takes, even once their files have gone", async () => {
    const forms = { "gzip, deflate, br": "br", "gzip, br;q=0": "gzip", identity: null };
    for (const [accepted, encoding] of Object.entries(forms)) {
      const response = await get("a.js", accepted);
      assert.equal(response.headers.get("content-encoding"), encoding);
      assert.match(response.headers.get("content-type") ?? "", /^text\/javascript/);
      assert.match(response.headers.get("cache-control") ?? "", /immutable/);
      assert.equal(await response.text(), SCRIPT);
    }
  });

  it("do not include what is not among them", async () => {
    for (const name of ["b.js", "..%2Findex.html"]) assert.equal((await get(name)).status, 404);
  });
});
