// The linter's rule for who may import whom. It knows a game by its folder, and names none.
import { posix, relative } from "node:path";
import { ROOT } from "./prepare.js";

/**
 * The arrows of docs/architecture.md. A module may import all that they lead to, however far.
 * `server/*` is the files that lie loose in `server`, but for those that are named here.
 * @type {Record<string, string[] | undefined>}
 */
export const ARROWS = {
  cli: ["server/server.ts", "server/games"],
  "server/dev.ts": ["server/server.ts", "server/games"],
  "server/server.ts": ["server/http"],
  "server/games": ["shared/party"],
  "server/http": ["server/rooms"],
  "server/rooms": ["server/cluster", "server/clubs"],
  "server/clubs": ["server/store"],
  "server/cluster": ["server/store"],
  "server/store": ["server/*"],
  "server/*": ["shared/text"],

  "client/main.tsx": ["virtual:games", "client/ui", "client/added", "client/styles"],
  "client/dev": ["client/styles", "client/*"],
  "client/added": ["virtual:libraries", "client/kit"],
  "client/ui": ["client/kit"],
  "client/kit": ["client/parts"],
  "client/parts": ["client/net"],
  "client/net": ["client/*"],
  "client/*": ["shared/text"],

  testing: ["shared/text"],

  "shared/text": ["shared/club"],
  "shared/club": ["shared/party"],
  "shared/party": ["shared/match"],
  "shared/match": ["shared/kit", "shared/wire"],
  "shared/kit": ["shared/typed"],
  "shared/typed": ["shared/*"],
  "shared/wire": ["shared/*"],

  // These stop at a kit's entry file: what lies behind it is not a game's to import.
  "games/ID/screen": ["games/ID/rules", "client/kit"],
  "games/ID/rules": ["shared/kit"],
};

/** @type {Record<string, string | undefined>} */
const KITS = { "#kit/rules": "shared/kit/index.ts", "#kit/screen": "client/kit/index.ts" };

const HOST = /^(cli|server|client|shared|testing)\//;
const BROWSER_LIBRARIES = /^(preact|@preact\/signals|pixi\.js|@tweenjs\/tween\.js)(\/|$)/;
const TEST_LIBRARIES = /^(node:.+|game-night\/testing)$/;
/** All else in a game runs in Node too. games/tsconfig.rules.json draws the same line. */
const SCREEN_FILE = /^(games|examples)\/[^/]+\/(.*\/)?screen\/|\.(tsx|css)$/;

/**
 * Why a file may not import something, if it may not.
 * @param {string} file from the root
 * @param {string | undefined} written as in the import, or nothing if it is worked out as it runs
 */
export function objectionTo(file, written) {
  if (file.startsWith("games/")) return objectionInGame(file, written, "#kit");
  if (file.startsWith("examples/")) {
    const isForTests = file.endsWith(".test.ts") && TEST_LIBRARIES.test(written ?? "");
    return isForTests ? undefined : objectionInGame(file, written, "game-night");
  }
  if (!HOST.test(file) || written === undefined) return undefined;
  const target = /^virtual:(games|libraries)/.exec(written)?.[0] ?? pathOf(file, written);
  if (target === undefined || target === "package.json") return undefined;
  if (target.startsWith("games/")) return "The host names no game: use the catalog.";

  const [from, to] = [moduleOf(file), moduleOf(target)];
  return leadsTo(from, to)
    ? undefined
    : `No arrow in docs/architecture.md leads from ${from} to ${to}.`;
}

/**
 * @param {string} file
 * @param {string | undefined} written
 * @param {string} kits where it has them from: an example has only the package's exports
 */
function objectionInGame(file, written, kits) {
  if (written === undefined) return "A game writes out what it imports.";
  const target = pathOf(file, written);
  const isOwn = target?.startsWith(`${file.split("/", 2).join("/")}/`) ?? false;
  const isForScreens = isOwn
    ? SCREEN_FILE.test(target ?? "")
    : written === `${kits}/screen` || BROWSER_LIBRARIES.test(written);
  if (isForScreens) {
    return SCREEN_FILE.test(file) ? undefined : "Only a game's screen and picture may import this.";
  }
  if (isOwn || written === `${kits}/rules`) return undefined;
  return "A game imports only its own files, the kits, and a screen's libraries.";
}

/**
 * From the root. Nothing, for a library.
 * @param {string} file
 * @param {string} written
 */
function pathOf(file, written) {
  return written.startsWith(".") ? posix.join(posix.dirname(file), written) : KITS[written];
}

/** @param {string} path */
function moduleOf(path) {
  const [top = "", second, third] = path.split("/");
  if (top in ARROWS || second === undefined) return top;
  return third !== undefined || path in ARROWS ? `${top}/${second}` : `${top}/*`;
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {boolean}
 */
export function leadsTo(from, to) {
  return from === to || (ARROWS[from] ?? []).some((next) => leadsTo(next, to));
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

const directions = {
  /** @param {{ filename: string, report(problem: { node: Import, message: string }): void }} context */
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll("\\", "/");
    /** @param {Import} node */
    const check = (node) => {
      if (!node.source) return;
      const { value } = node.source;
      const message = objectionTo(file, typeof value === "string" ? value : undefined);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: "imports" }, rules: { directions } };
