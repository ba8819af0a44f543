import assert from "node:assert/strict";
import { writeFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { builtClient } from "../../server/http/pages.ts";
import { temporaryFolder } from "../support/folders.ts";
import { useServer } from "../support/server.ts";

describe("Security headers", () => {
  const server = useServer();

  it("come with pages, the API, the health check and what is not found", async () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, "assets"));
    writeFileSync(join(folder, "index.html"), '<html lang="en"><head></head></html>');
    await server.restart({ client: builtClient(folder) });

    for (const path of ["", "p/BCDFG", "watch/1", "healthz", "api/matches/1", "nowhere"]) {
      const response = await fetch(server.url + path);
      await response.arrayBuffer();
      const { headers } = response;
      const policy = headers.get("content-security-policy") ?? "";
      assert.match(policy, /default-src 'none'.*script-src 'self';.*frame-ancestors 'self'/);
      assert.doesNotMatch(policy, /unsafe|\*/);
      assert.equal(headers.get("x-content-type-options"), "nosniff");
      assert.equal(headers.get("referrer-policy"), "no-referrer");
      assert.equal(headers.get("x-powered-by"), null);
    }
  });
});
