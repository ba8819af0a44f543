import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepare, ROOT } from "../../scripts/prepare.js";
import { runCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

/** A value that its flag refuses shows that it has arrived, with no server to wait for. */
describe("A flag that npm takes for itself, as when PowerShell loses the --", () => {
  before(prepare);
  // What the npm that runs the tests has set would pass for flags.
  const inherited = Object.keys(process.env).filter((name) => /^npm_config_/i.test(name));
  const unset = Object.fromEntries(inherited.map((name) => [name, undefined]));
  const npm = (line: string) =>
    runCommand(["-s", ...line.split(" ")], unset, { program: "npm", cwd: ROOT });

  for (const [line, cause] of [
    ["start --trust-proxy --port eighty", /PORT is "eighty"/],
    ["start --max-rooms=many -- --port 0", /MAX_ROOMS is "many"/],
    ["start --share maybe", /SHARE is /],
  ] as const) {
    it(`is heeded: npm ${line}`, async () => assertWrongCall(await npm(line), cause));
  }

  it("is heeded by the other commands", async () => {
    const { stdout } = await npm("run cli simulate space-race --matches=2 --json");
    assert.equal((JSON.parse(stdout) as { matches: number }).matches, 2);
  });

  for (const [line, cause] of [
    ["start --port 1 --max-rooms 2", /took --port, --max-rooms .* Type npm start "--" and/],
    ["run cli simulate space-race --option fuel=30", /--option .* npm run cli "--" simulate/],
    ["run cli play space-race --lang sv", /took --lang/],
  ] as const) {
    it(`gets a line on what to type: npm ${line}`, async () =>
      assertWrongCall(await npm(line), cause));
  }

  it("is not looked for in an .npmrc", async () => {
    const npmrc = join(temporaryFolder(), ".npmrc");
    writeFileSync(npmrc, "port=eighty\nhoist=true\n");
    const ending = await npm(`--userconfig=${npmrc} start -- --max-rooms many`);
    assertWrongCall(ending, /MAX_ROOMS is "many"/);
  });

  it("is named if it is misspelt", async () => {
    const { stderr } = await npm("start --trust-porxy --port=eighty");
    assert.match(stderr, /^Ignoring --trust-porxy, /m);
  });
});
