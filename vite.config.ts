import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import expandIs from "@csstools/postcss-is-pseudo-class";
import unnest from "postcss-nesting";
import expandNot from "postcss-selector-not";
import { defineConfig, type Plugin } from "vite";
import { gamesForCommand, gamesForPage } from "./scripts/games-plugin.ts";
import { FLOOR_TARGETS, gate } from "./scripts/gate-plugin.ts";
import { trimColyseus } from "./scripts/trim-plugin.ts";

const root = import.meta.dirname;
const games = join(root, "games");

/** Writes a gzip and a Brotli copy of each script and style sheet, for the server to pick from. */
function precompress(): Plugin {
  return {
    name: "precompress",
    applyToEnvironment: ({ name }) => name === "client",
    async writeBundle({ dir = "" }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName));
      await Promise.all(
        files.map(async (file) => {
          const content = file.type === "chunk" ? file.code : file.source;
          await writeFile(
            join(dir, `${file.fileName}.gz`),
            await promisify(gzip)(content, { level: 9 }),
          );
          await writeFile(
            join(dir, `${file.fileName}.br`),
            await promisify(brotliCompress)(content),
          );
        }),
      );
    },
  };
}

/** Every game has a `screen/index.tsx`, so its files go by the name of its folder. */
function nameFor(source: string | null | undefined): string {
  return /\/games\/([^/]+)\//.exec(source ?? "")?.[1] ?? "[name]";
}

export default defineConfig(({ command }) => ({
  root: join(root, "client"),
  // Relative, so that one build works under any sub-path.
  base: command === "build" ? "./" : "/",
  cacheDir: join(root, "node_modules/.vite"),
  plugins: [gamesForPage(games), gamesForCommand(games), gate(), trimColyseus(), precompress()],
  // Left to itself, Vite turns nested rules into `:is()`, which Chromium 87 lacks.
  css: {
    postcss: { plugins: [unnest(), expandNot(), expandIs({ onComplexSelector: "warning" })] },
  },
  builder: {},
  environments: {
    client: {
      build: {
        outDir: join(root, "dist/client"),
        emptyOutDir: true,
        target: FLOOR_TARGETS,
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          output: {
            chunkFileNames: ({ facadeModuleId }) => `assets/${nameFor(facadeModuleId)}-[hash].js`,
            assetFileNames: ({ originalFileNames: [source] }) =>
              `assets/${nameFor(source)}-[hash][extname]`,
            // What always loads together compresses better as one file.
            codeSplitting: {
              groups: [
                { name: "first-page", tags: ["$initial"] },
                { name: "colyseus", test: /@colyseus\/sdk\/build\/Client\.mjs$/ },
              ],
            },
          },
          treeshake: {
            moduleSideEffects: [
              // The SDK's index imports its prediction, which would then load with the lobby.
              { test: /@colyseus\/sdk\/build\/predict\//, sideEffects: false },
              // Likewise, a game would get the whole of a kit for the one part that it uses.
              { test: /\/(shared|client)\/(kit|parts|typed)\/.*\.tsx?$/, sideEffects: false },
            ],
          },
        },
      },
    },
    ssr: {
      build: {
        outDir: join(root, "dist/cli"),
        emptyOutDir: true,
        target: "node20",
        rolldownOptions: {
          // `verify` starts the other two by their names, as a process and a thread.
          input: ["main.ts", "verify/check.ts", "verify/watchdog.js"].map((file) =>
            join(root, "cli", file),
          ),
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
  },
}));
