/** Bundles a game's sources into a folder that a host can load. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import type { InlineConfig, Plugin, Rolldown } from "vite";
import { ASSETS, FaultyGame, MANIFEST_FILE, requireFile } from "../../server/games/manifests.ts";
import { withFiles, withModes, type GameFolder } from "../../server/games/manifests.ts";
import { KIT_VERSION, type Needs } from "../../shared/match/added-games.ts";
import { UsageError } from "../usage.ts";
import { borrowingModule, type Loans } from "./borrowing.ts";

/** This file is built into dist/cli, beside dist/kit. */
const LOANS = new URL("../kit/loans.json", import.meta.url);
const BORROWED = "\0borrowed:";

type Vite = typeof import("vite");

/** It is the game's own dependency, so that a host needs none. */
export async function findVite(folder: string): Promise<Vite> {
  let path: string;
  try {
    path = createRequire(join(folder, MANIFEST_FILE)).resolve("vite");
  } catch {
    throw new UsageError(`Vite is not installed in "${folder}". Run npm install there.`);
  }
  return (await import(/* @vite-ignore */ pathToFileURL(path).href)) as Vite;
}

export function configFor(game: GameFolder, outDir: string): InlineConfig {
  const loans = JSON.parse(readFileSync(LOANS, "utf8")) as Loans;
  return {
    configFile: false,
    root: game.path,
    base: "./",
    publicDir: false,
    logLevel: "silent",
    plugins: [borrow(loans), writeManifests(game)],
    oxc: { jsx: { runtime: "automatic", importSource: "preact", development: false } },
    build: {
      outDir,
      emptyOutDir: true,
      target: loans.targets,
      // The page's policy allows no data: addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: sourcesOf(game),
        preserveEntrySignatures: "strict",
        // Node imports the rules too, from a folder that has no package.json.
        output: {
          entryFileNames: `${ASSETS}/[name]-[hash].mjs`,
          chunkFileNames: `${ASSETS}/part-[hash].mjs`,
        },
      },
    },
  };
}

function sourcesOf(game: GameFolder): string[] {
  const sources = new Set<string>();
  for (const it of withModes([game])) {
    withFiles(it.manifest, (file) => (sources.add(requireFile(it, file)), file));
  }
  return [...sources];
}

function borrow(loans: Loans): Plugin {
  return {
    name: "borrow",
    enforce: "pre",
    resolveId: (id) => (Object.hasOwn(loans.libraries, id) ? BORROWED + id : undefined),
    load: (id) =>
      id.startsWith(BORROWED) ? borrowingModule(id.slice(BORROWED.length), loans) : undefined,
  };
}

/** Each is the source's own, with the built files' names, and what each of those needs. */
function writeManifests(game: GameFolder): Plugin {
  return {
    name: "write-manifests",
    writeBundle({ dir = "" }, bundle) {
      const chunks = Object.values(bundle).filter((it) => it.type === "chunk");
      const files = Object.keys(bundle).map((it) => basename(it));
      for (const it of withModes([game])) {
        const folder = join(dir, relative(game.path, it.path));
        const needs: Record<string, Needs> = {};
        const manifest = withFiles(it.manifest, (file, isForNode) => {
          const source = requireFile(it, file);
          const chunk = chunks.find(({ facadeModuleId: id }) => id && join(id) === source);
          if (!chunk?.exports.includes("default")) {
            throw new FaultyGame(it.id, `its ${file} has no default export`);
          }
          const { libraries } = (needs[basename(chunk.fileName)] = needsOf(chunk, chunks));
          const stray = libraries.find((library) => library !== "game-night/rules");
          if (isForNode && stray) {
            throw new FaultyGame(it.id, `its ${file} runs in Node too, so it cannot use ${stray}`);
          }
          return `${it === game ? "" : "../"}${chunk.fileName}`;
        });
        const built = { id: it.id, kit: KIT_VERSION, files, needs };
        const path = join(folder, MANIFEST_FILE);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, JSON.stringify({ ...manifest, built }, undefined, 2));
      }
    },
  };
}

function needsOf(entry: Rolldown.OutputChunk, chunks: readonly Rolldown.OutputChunk[]): Needs {
  const reached = new Set([entry]);
  for (const { imports, dynamicImports } of reached) {
    const names = new Set([...imports, ...dynamicImports]);
    for (const chunk of chunks) if (names.has(chunk.fileName)) reached.add(chunk);
  }
  // Those that are imported come first, as they would in the browser.
  const all = [...reached].toReversed();
  const borrowed = all.flatMap(({ moduleIds }) =>
    moduleIds.filter((id) => id.startsWith(BORROWED)),
  );
  const styles = all.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
  return {
    libraries: borrowed.map((id) => id.slice(BORROWED.length)),
    styles: [...new Set(styles.map((it) => basename(it)))],
  };
}
