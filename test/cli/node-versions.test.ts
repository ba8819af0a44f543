import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/prepare.js";
import { run } from "../support/checkout.ts";
import { runCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

/** Variables under which every Node.js but npm's own says that it is another. */
function posingAs({ node = process.versions.node, ...others }: Record<string, string>) {
  const file = join(temporaryFolder(), "pose.cjs");
  writeFileSync(
    file,
    `if (!/npm(-cli.js)?$/.test(process.argv[1])) {
      Object.defineProperty(process.versions, "node", { value: "${node}" });
      for (const [key, value] of Object.entries(${JSON.stringify({ version: `v${node}`, ...others })}))
        Object.defineProperty(process, key, { value });
    }`,
  );
  return { NODE_OPTIONS: `--require ${file}` };
}

/** The scripts, in a project with nothing to install. */
function emptyCheckout(): string {
  const folder = temporaryFolder();
  for (const path of ["scripts", "cli/node-version.cjs"]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  const { name, type, engines, scripts } = manifest;
  const project = { name, type, engines, scripts };
  writeFileSync(join(folder, "package.json"), JSON.stringify(project));
  const lock = { name, lockfileVersion: 3, packages: { "": { name } } };
  writeFileSync(join(folder, "package-lock.json"), JSON.stringify(lock));
  mkdirSync(join(folder, "node_modules"));
  return folder;
}

describe("The version of Node.js", () => {
  const refusal = (node: string) => new RegExp(`this is ${node}\\. Install Node\\.js 24`);

  it("is refused by the command in one line, unless it is claimed", async () => {
    for (const node of ["18.20.5", "20.18.3", "21.7.3", "22.11.0"]) {
      assertWrongCall(await runCommand(["--version"], posingAs({ node })), refusal(node));
    }
    for (const node of ["20.19.0", "22.12.0", "23.0.0"]) {
      assert.equal((await runCommand(["--version"], posingAs({ node }))).exitCode, 0, node);
    }
  });

  for (const script of ["start", "test"]) {
    it(`is refused by npm ${script} before anything is installed`, async () => {
      const npm = { program: "npm", cwd: emptyCheckout() };
      const ending = await runCommand(["-s", script], posingAs({ node: "22.11.0" }), npm);
      assertWrongCall(ending, refusal("22.11.0"));
    });
  }

  it("suits the dependencies at the start of each line that is claimed", async () => {
    for (const version of manifest.engines.node.match(/[\d.]+/g) ?? assert.fail()) {
      const query = `:attr(engines, [node]):not(:semver(${version}, :attr(engines, [node])))`;
      const unsuited = JSON.parse(await run(ROOT, "npm", "query", query)) as { name: string }[];
      // These ask for 22, and are run on 20 by the tests and the checks.
      const proven = /^(@colyseus\/|strip-json-comments$)/;
      const names = unsuited.map(({ name }) => name).filter((name) => !proven.test(name));
      assert.deepEqual(names, [], version);
    }
  });

  it("has the install redone when it changes, as do the platform and the processor", async () => {
    const node = { program: process.execPath, cwd: emptyCheckout() };
    const code = 'import("./scripts/prepare.js").then(({ install }) => install())';
    const installs = async (pose: Record<string, string>) => {
      const { exitCode, stderr } = await runCommand(["--eval", code], posingAs(pose), node);
      assert.equal(exitCode, 0, stderr);
      return stderr.includes("Installing…");
    };
    const pose = {};
    assert.deepEqual([await installs(pose), await installs(pose)], [true, false]);
    for (const change of [{ node: "23.1.0" }, { arch: "riscv64" }, { platform: "freebsd" }]) {
      assert.ok(await installs(Object.assign(pose, change)), JSON.stringify(change));
    }

    const other = { node: "23.2.0" };
    await runCommand(["--eval", code.replaceAll("install", "shareInstall")], posingAs(other), node);
    assert.deepEqual([await installs(other), await installs(pose)], [false, false]);
  });
});
