/** What added games are lent, and what `game-night build` and `new` need to know of it. */
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { borrowingModule, type Loans } from "../cli/build/borrowing.ts";
import { FLOOR_TARGETS } from "./gate-plugin.ts";
import { isSource, ROOT } from "./prepare.js";

const LIBRARIES = "virtual:libraries";

/** The starter, and the manual with what it links to, for somebody who has only the package. */
const FOR_PROGRAMMERS = [
  "docs",
  "examples",
  "testing/api.ts",
  ...["shared/kit", "client/kit"].flatMap((kit) => [`${kit}/api.ts`, `${kit}/contract.ts`]),
];

/** Those that are on the first page are cut to what a screen needs, or every visit would pay. */
const LENT: Record<string, { from?: string; only?: string[] } | undefined> = {
  "game-night/rules": { from: normalizePath(join(ROOT, "shared/kit/api.ts")) },
  "game-night/screen": { from: normalizePath(join(ROOT, "client/kit/api.ts")) },
  preact: {},
  "preact/hooks": {},
  "preact/jsx-runtime": { only: ["Fragment", "jsx", "jsxs"] },
  "@preact/signals": {
    only: ["batch", "computed", "effect", "signal", "useComputed", "useSignal"],
  },
  "pixi.js": {},
};

/**
 * Gives the page `virtual:libraries`. Each is behind a module of its own: were `pixi.js` itself
 * imported whole, the built-in games would get all of it too.
 */
export function lendLibraries(): Plugin {
  return {
    name: "lend-libraries",
    applyToEnvironment: ({ name }) => name === "client",
    resolveId: (id) => (id.startsWith(LIBRARIES) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${LIBRARIES}`)) return undefined;
      const name = id.slice(LIBRARIES.length + 2);
      if (!name) {
        const loaders = Object.keys(LENT).map(
          (it) => `"${it}": () => import("${LIBRARIES}/${it}")`,
        );
        return `export default { ${loaders.join()} };`;
      }
      const { from = name, only } = LENT[name] ?? {};
      return `export ${only ? `{ ${only.join()} }` : "*"} from ${JSON.stringify(from)};`;
    },
    async writeBundle({ dir = "" }) {
      const libraries: Loans["libraries"] = {};
      for (const [name, { from = name, only } = {}] of Object.entries(LENT)) {
        const { id = from } = (await this.resolve(from, join(ROOT, "client/main.tsx"))) ?? {};
        const names = only ?? this.getModuleInfo(id)?.exports ?? ["*"];
        if (names.includes("*")) this.error(`The exports of ${name} cannot be listed.`);
        libraries[name] = names.toSorted();
      }
      writeKit(join(dir, "../kit"), { targets: FLOOR_TARGETS, libraries });
    },
  };
}

function writeKit(folder: string, loans: Loans): void {
  for (const path of FOR_PROGRAMMERS) {
    rmSync(join(folder, path), { recursive: true, force: true });
    const filter = (it: string): boolean => isSource(basename(it));
    cpSync(join(ROOT, path), join(folder, path), { recursive: true, filter });
  }
  writeFileSync(join(folder, "loans.json"), JSON.stringify(loans));
  writeFileSync(join(folder, "screen.js"), borrowingModule("game-night/screen", loans));
}
