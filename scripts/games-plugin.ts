/** Bundles whatever games there are in a folder, by their manifests. It names none of them. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { normalizePath, runnerImport, type Plugin } from "vite";
import {
  findGames,
  MANIFEST_FILE,
  requireFile,
  textIn,
  withFiles,
  withModes,
} from "../server/games/manifests.ts";
import type { GameFolder, Manifest } from "../server/games/manifests.ts";
import type { Cover, GameSentences } from "../shared/kit/sentences.ts";
import { LANGUAGES } from "../shared/text/languages.ts";

const GAMES = "virtual:games";
const AWARDS = "awards";
const REMARKS = "remarks";
const DEMOS = "demos";

/** Gives the page `virtual:games`, whose type is in `client/virtual.d.ts`. */
export function gamesForPage(folder: string): Plugin {
  return {
    name: "games-for-page",
    applyToEnvironment: ({ name }) => name === "client",
    resolveId: (id) => (id.startsWith(GAMES) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${GAMES}`)) return undefined;
      const [, part] = id.split("/");
      const games = withModes(findGames(folder));
      if (part === AWARDS || part === REMARKS) return partsModule(games, part);
      if (part === DEMOS) return demosModule(games);
      return part ? coversModule(games, part) : gamesModule(games);
    },
  };
}

function gamesModule(games: readonly GameFolder[]): string {
  const pictures = games.map((game, at) => {
    const { picture } = game.manifest;
    return picture ? `import picture${at} from ${pathOf(game, picture)};` : `let picture${at};`;
  });
  const entries = games.map((game, at) => {
    const { screen, rules, text } = game.manifest;
    const words = Object.entries(text).map(
      ([language, file]) => `${JSON.stringify(language)}: () => import(${pathOf(game, file)})`,
    );
    return `{ id: "${game.id}", Picture: picture${at}, sentences: { ${words.join()} },
      loadScreen: () => import(${pathOf(game, screen)}),
      loadRules: () => import(${pathOf(game, rules)}) }`;
  });
  const languages = Object.keys(LANGUAGES).map((it) => `${it}: () => import("${GAMES}/${it}")`);
  return `${pictures.join("\n")}
    export default { games: [${entries.join()}], covers: { ${languages.join()} },
      loadRemarks: () => import("${GAMES}/${REMARKS}"),
      loadDemos: () => import("${GAMES}/${DEMOS}"),
      loadAwards: () => import("${GAMES}/${AWARDS}") };`;
}

/** One module for all, so that the first page need not know a file name for each game. */
function partsModule(games: readonly GameFolder[], part: typeof AWARDS | typeof REMARKS): string {
  const imports = games.map((game, at) => {
    const file = game.manifest[part];
    return file ? `import part${at} from ${pathOf(game, file)};` : `let part${at};`;
  });
  return `${imports.join("\n")}
    export default [${games.map((_, at) => `part${at}`).join()}];`;
}

/** Likewise, but it only leads to each, since a TV needs one at a time. */
function demosModule(games: readonly GameFolder[]): string {
  const loaders = games.map((game) => {
    const { demo } = game.manifest;
    return demo ? `() => import(${pathOf(game, demo)})` : "undefined";
  });
  return `export default [${loaders.join()}];`;
}

/** Read from the games' sentences now, so that a first visit downloads none of the rest. */
async function coversModule(games: readonly GameFolder[], language: string): Promise<string> {
  const imports = games.map(
    (game, at) => `import words${at} from ${pathOf(game, textIn(game.manifest, language))};`,
  );
  const source = `${imports.join("\n")}
    export default [${games.map((_, at) => `words${at}`).join()}];`;
  const all: Plugin = {
    name: "all-sentences",
    resolveId: (id) => (id === GAMES ? id : undefined),
    load: (id) => (id === GAMES ? source : undefined),
  };
  const { module } = await runnerImport<{ default: GameSentences[] }>(GAMES, { plugins: [all] });
  const covers = module.default.map(({ title, blurb, teams }): Cover => ({ title, blurb, teams }));
  return `export default ${JSON.stringify(covers)};`;
}

function pathOf(game: GameFolder, file: string): string {
  return JSON.stringify(normalizePath(requireFile(game, file)));
}

/** Bundles each game's parts for Node beside the command, and writes manifests that lead to them. */
export function gamesForCommand(folder: string): Plugin {
  const chunks = new Map<string, string>();
  return {
    name: "games-for-command",
    apply: "build",
    applyToEnvironment: ({ name }) => name === "ssr",
    buildStart() {
      for (const game of withModes(findGames(folder))) {
        withPartsForNode(game.manifest, (file) => {
          const id = requireFile(game, file);
          const name = basename(game.path);
          const chunk = { type: "chunk", id, name, preserveSignature: "strict" } as const;
          chunks.set(id, this.emitFile(chunk));
          return file;
        });
      }
    },
    writeBundle({ dir = "" }) {
      const built = join(dir, "../games");
      rmSync(built, { recursive: true, force: true });
      for (const { id, path, manifest } of withModes(findGames(folder))) {
        const up = "../".repeat(id.split("/").length + 1);
        const bundled = withPartsForNode(
          manifest,
          (file) => `${up}cli/${this.getFileName(chunks.get(join(path, file)) ?? "")}`,
        );
        mkdirSync(join(built, id), { recursive: true });
        writeFileSync(join(built, id, MANIFEST_FILE), JSON.stringify(bundled, undefined, 2));
      }
    },
  };
}

function withPartsForNode(manifest: Manifest, change: (file: string) => string): Manifest {
  return withFiles(manifest, (file, isForNode) => (isForNode ? change(file) : file));
}
