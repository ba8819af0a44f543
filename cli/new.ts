/** Writes the starter game under another name, with all that it needs to be installed. */
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync } from "node:fs";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import host from "../package.json" with { type: "json" };
import { isGameName } from "../server/games/manifests.ts";
import { gather } from "./games.ts";
import { quoted, UsageError } from "./usage.ts";

/** This file is built into dist/cli. */
const PACKAGE_FOLDER = fileURLToPath(new URL("../../", import.meta.url));
const STARTER_FOLDER = join(PACKAGE_FOLDER, "dist/kit/examples/last-biscuit");
const STARTER = { id: "last-biscuit", title: "Last Biscuit" };
const PACKED = `vendor/${host.name}-${host.version}.tgz`;
const TOOLS = ["@preact/signals", "@types/node", "preact", "tsx", "typescript", "vite"] as const;

const TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    module: "preserve",
    allowImportingTsExtensions: true,
    noEmit: true,
    skipLibCheck: true,
    strict: true,
    noUncheckedIndexedAccess: true,
    types: ["vite/client", "node"],
    jsx: "react-jsx",
    jsxImportSource: "preact",
  },
  exclude: ["dist", "node_modules"],
};

export function writeNewGame(typed: string): void {
  const folder = resolve(typed);
  const id = basename(folder);
  checkPlace(typed, id);
  const title = id.replace(
    /(^|-+)(.?)/g,
    (_, gap, first: string) => (gap && " ") + first.toUpperCase(),
  );
  const files = {
    ...renamedStarter(id, title.trim()),
    "package.json": asJson(packageFor(id)),
    "tsconfig.json": asJson(TSCONFIG),
    ".gitignore": "node_modules/\ndist/\n",
    [PACKED]: packHost(),
  };
  try {
    mkdirSync(join(folder, "vendor"), { recursive: true });
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  } catch (error) {
    throw new UsageError(`Cannot write to "${typed}": ${(error as Error).message}.`);
  }
  console.log(`Wrote ${title}. Play it:\n\n  cd ${quoted(typed)}\n  npm install\n  npm run dev\n`);
}

function checkPlace(typed: string, id: string): void {
  if (!isGameName(id)) {
    throw new UsageError(
      `"${id}" cannot be a game's id. Use small letters a to z, digits and hyphens, as in ${STARTER.id}, and not table-1.`,
    );
  }
  if (gather({ games: "" }).folders.some((game) => game.id === id)) {
    throw new UsageError(`"${id}" is the id of a built-in game. Choose another name.`);
  }
  const isUsed = (name: string): boolean => ![".git", ".DS_Store"].includes(name);
  if (existsSync(typed) && (!statSync(typed).isDirectory() || readdirSync(typed).some(isUsed))) {
    throw new UsageError(`"${typed}" exists and is not an empty folder. Choose another name.`);
  }
}

function renamedStarter(id: string, title: string): Record<string, string> {
  const read = (name: string): string =>
    readFileSync(join(STARTER_FOLDER, name), "utf8")
      .replaceAll(STARTER.id, id)
      .replaceAll(STARTER.title, title);
  return Object.fromEntries(readdirSync(STARTER_FOLDER).map((name) => [name, read(name)]));
}

function packageFor(name: string): object {
  const tools = TOOLS.map((tool) => [tool, host.devDependencies[tool]] as const);
  return {
    name,
    private: true,
    type: "module",
    scripts: {
      dev: "game-night dev",
      build: "game-night build",
      test: "tsc && tsx --test rules.test.ts",
    },
    devDependencies: { [host.name]: `file:${PACKED}`, ...Object.fromEntries(tools) },
  };
}

/** The package is on no registry, so a game carries a copy, and installs on any machine. */
function packHost(): Buffer {
  const stage = mkdtempSync(join(tmpdir(), "game-night-new-"));
  try {
    for (const part of [...host.files, "LICENSE"]) {
      cpSync(join(PACKAGE_FOLDER, part), join(stage, part), { recursive: true });
    }
    // Its scripts would build it, from sources that it does not have.
    const built = { ...host, scripts: undefined, devDependencies: undefined };
    writeFileSync(join(stage, "package.json"), asJson(built));
    // Through a shell, since npm is a batch file on Windows.
    const command = "npm pack --prefix . --pack-destination . --dry-run=false --loglevel=error";
    const { status, stderr } = spawnSync(command, { cwd: stage, shell: true, encoding: "utf8" });
    if (status !== 0) throw new UsageError(`A new game needs npm, which said: ${stderr}`);
    return readFileSync(join(stage, basename(PACKED)));
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

function asJson(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
