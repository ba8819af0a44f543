import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SETTINGS } from "../../server/settings.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { runCommand, serveCommand, type ServingCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

describe("game-night serve", () => {
  const started: ServingCommand[] = [];
  afterEach(() => Promise.all(started.splice(0).map((server) => server.stop())));

  async function serve(...call: Parameters<typeof serveCommand>) {
    const server = await serveCommand(...call);
    started.push(server);
    return server;
  }

  it("greets with an address that answers, and offers no link that a phone cannot use", async () => {
    const server = await serve();
    assert.equal((await fetch(`${server.url}healthz`)).status, 200);
    const { stdout } = await server.stop();
    assert.match(stdout, /Game Night is on/);
    assert.doesNotMatch(stdout, /On this network|[█▀▄]/);
  });

  it("serves the page at each of its addresses, with scripts that load from there", async () => {
    const { url } = await serve();
    for (const [path, status] of Object.entries({
      "": 200,
      "p/BCDFG": 200,
      "watch/1": 200,
      "no/such/page": 404,
    })) {
      const response = await fetch(url + path);
      assert.equal(response.status, status);
      assert.match(response.headers.get("content-security-policy") ?? "", /script-src 'self'/);
      const page = await response.text();
      const base = new URL(/<base href="(.*?)"/.exec(page)![1]!, url + path);
      const script = await fetch(new URL(/<script .*?src="(.*?)"/.exec(page)![1]!, base));
      assert.match(script.headers.get("content-type") ?? "", /javascript/);
      await script.arrayBuffer();
    }
  });

  it("prints PUBLIC_URL and a QR code, and lets a flag override its variable", async () => {
    const flags = ["--public-url", "https://flag.example/games"];
    const server = await serve({ PUBLIC_URL: "https://variable.example" }, flags);
    const { stdout } = await server.stop();
    assert.match(stdout, /For your friends +https:\/\/flag\.example\/games\/\n/);
    assert.match(stdout, /(^[█▀▄ ]{25,}\n){12}/m);
  });

  it("has a flag for every setting", async () => {
    const { stdout } = await runCommand(["serve", "--help"]);
    for (const { variable: name } of Object.values(SETTINGS)) {
      assert.match(
        stdout,
        new RegExp(`--${name.toLowerCase().replaceAll("_", "-")} \\S*\\s+\\[${name}`),
      );
    }
  });

  for (const signal of ["SIGTERM", "SIGINT"] as const) {
    it(`stops cleanly on ${signal}, and keeps its parties in DATA_DIR`, async () => {
      const DATA_DIR = join(temporaryFolder(), "new", "folder");
      const first = await serve({ DATA_DIR });
      const created = await fetch(`${first.url}api/parties`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ name: "Ada", age: 30 }),
      });
      const { code } = (await created.json()) as Membership;
      const { exitCode, stderr } = await first.stop(signal);
      assert.deepEqual({ exitCode, stderr }, { exitCode: 0, stderr: "" });
      assert.ok(existsSync(join(DATA_DIR, "game-night.sqlite")));

      const second = await serve({ DATA_DIR });
      assert.equal((await fetch(`${second.url}api/parties/${code}`)).status, 200);
    });
  }

  describe("stops the start with one line that says what to do", () => {
    it("for a bad variable, with no command named", async () => {
      assertWrongCall(await runCommand([], { PORT: "eighty" }), /PORT is "eighty"\. Set it to/);
    });

    it("for a bad flag", async () => {
      assertWrongCall(await runCommand(["--trust-proxy", "maybe"]), /"maybe"\. Set it to on or/);
    });

    it("for a port in use", async () => {
      const { port } = await serve();
      const ending = await runCommand(["serve", "--port", String(port)]);
      assertWrongCall(ending, new RegExp(`Port ${port} is in use.*set PORT`));
    });

    it("for a folder that cannot be written", async () => {
      // Not even root can make a folder inside a file.
      const file = join(temporaryFolder(), "file");
      writeFileSync(file, "");
      const ending = await runCommand(["serve"], { DATA_DIR: join(file, "data") });
      assertWrongCall(ending, /Cannot keep data in .*file.*Set DATA_DIR/);
    });
  });
});
