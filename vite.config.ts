import { join } from "node:path";
import expandIs from "@csstools/postcss-is-pseudo-class";
import unnest from "postcss-nesting";
import expandNot from "postcss-selector-not";
import { defineConfig } from "vite";
import { precompress } from "./cli/build/precompress.ts";
import { gamesForCommand, gamesForPage } from "./scripts/games-plugin.ts";
import { FLOOR_TARGETS, gate } from "./scripts/gate-plugin.ts";
import { lendLibraries } from "./scripts/kit-plugin.ts";
import { trimColyseus } from "./scripts/trim-plugin.ts";

const root = import.meta.dirname;
const games = join(root, "games");

/** Small, and shared by games. None needs PixiJS, or has a style sheet, whose order would matter. */
const KIT_BASICS =
  /\/kit\/(\w+\/)?(angles|chance|collisions|events|geometry|input|keys|motion|paint|paint-badge|resting-board|shake|works)\.ts$/;

/** Every game has a `screen/index.tsx`, so its files go by the name of its folder. */
function nameFor(source: string | null | undefined): string {
  return /\/games\/([^/]+)\//.exec(source ?? "")?.[1] ?? "[name]";
}

export default defineConfig(({ command }) => ({
  root: join(root, "client"),
  // Relative, so that one build works under any sub-path.
  base: command === "build" ? "./" : "/",
  cacheDir: join(root, "node_modules/.vite"),
  plugins: [
    gamesForPage(games),
    gamesForCommand(games),
    lendLibraries(),
    gate(),
    trimColyseus(),
    precompress(),
  ],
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
        // The whole of PixiJS, which only an added game may ask for.
        chunkSizeWarningLimit: 700,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          // On a slow laptop, the first start would print a profile of the build.
          checks: { bundlerTimings: false },
          output: {
            chunkFileNames: ({ facadeModuleId }) => `assets/${nameFor(facadeModuleId)}-[hash].js`,
            assetFileNames: ({ originalFileNames: [source] }) =>
              `assets/${nameFor(source)}-[hash][extname]`,
            // What always loads together compresses better as one file.
            codeSplitting: {
              groups: [
                { name: "first-page", tags: ["$initial"] },
                // Every lobby needs these, and each is smaller than the head of its own reply.
                { name: "first-page", test: /shared\/(kit\/sentences|text\/\w+\/format)\.ts$/ },
                {
                  name: "colyseus",
                  test: /@colyseus\/sdk\/build\/Client\.mjs$/,
                },
                { name: "kit", test: KIT_BASICS },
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
    // Apart from the client, so that no ordinary server has any of it to hand out.
    devPage: {
      consumer: "client",
      build: {
        outDir: join(root, "dist/kit/dev"),
        emptyOutDir: true,
        assetsInlineLimit: 0,
        rolldownOptions: {
          input: { page: join(root, "client/dev/main.tsx") },
          output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]" },
        },
      },
    },
    ssr: {
      build: {
        outDir: join(root, "dist/cli"),
        emptyOutDir: true,
        target: "node20",
        rolldownOptions: {
          input: {
            main: join(root, "cli/bin.js"),
            // `verify` starts these two by their names, as a process and a thread.
            check: join(root, "cli/verify/check.ts"),
            watchdog: join(root, "cli/verify/watchdog.js"),
            // And `--share` this one.
            keeper: join(root, "cli/share/keeper.js"),
            // The package's exports.
            rules: join(root, "shared/kit/api.ts"),
            testing: join(root, "testing/api.ts"),
          },
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
  },
}));
