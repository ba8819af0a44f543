// The linter's rule for who may import whom. It finds the games by their folders, and names none.
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { ROOT } from "./prepare.js";

/** @type {Record<string, string[] | undefined>} */
const MAY_IMPORT = {
  shared: ["shared"],
  server: ["server", "shared"],
  cli: ["cli", "server", "shared", "package.json"],
  client: ["client", "shared"],
};

const GAMES = readdirSync(join(ROOT, "games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const CATALOG = /^(shared|client)\/games\/catalog\.ts$/;
const GAME_FOLDER = /^(?:shared|client)\/games\/([^/]+)\//;
const GAME_SENTENCES = /^shared\/text\/[^/]+\/([^/]+)\.ts$/;
const KNOWS_GAMES = /^(cli\/play|shared\/text)\//;

/**
 * Why one file may not import another, if it may not. Both paths are from the root.
 * @param {string} file
 * @param {string} target
 */
export function objectionTo(file, target) {
  const allowed = MAY_IMPORT[topOf(file)];
  if (!allowed) return undefined;
  if (!allowed.includes(topOf(target))) return "Imports run cli → server → shared ← client.";

  const [own, other] = [gameIn(file, GAME_FOLDER), gameIn(target, GAME_FOLDER, GAME_SENTENCES)];
  if (own) {
    const isForeign = other ? other !== own : CATALOG.test(target);
    return isForeign ? "No game imports another game." : undefined;
  }
  const isIndirect = !other || CATALOG.test(file) || KNOWS_GAMES.test(file);
  return isIndirect ? undefined : "Reach a game through the catalog.";
}

/** @param {string} path */
function topOf(path) {
  return path.split("/")[0] ?? "";
}

/**
 * @param {string} path
 * @param {RegExp[]} places
 */
function gameIn(path, ...places) {
  return GAMES.find((game) => places.some((place) => place.exec(path)?.[1] === game));
}

/** @param {string} path */
function fromRoot(path) {
  return relative(ROOT, path).replaceAll("\\", "/");
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

const directions = {
  /** @param {{ filename: string, report(problem: { node: Import, message: string }): void }} context */
  create(context) {
    /** @param {Import} node */
    const check = (node) => {
      const path = node.source?.value;
      if (typeof path !== "string" || !path.startsWith(".")) return;
      const target = resolve(dirname(context.filename), path);
      const message = objectionTo(fromRoot(context.filename), fromRoot(target));
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: "imports" }, rules: { directions } };
