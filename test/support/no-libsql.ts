import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import { temporaryFolder } from "./folders.ts";

/** The first on the PATH that has an SQLite which the store can use. */
export function findNodeWithSqlite(): string | undefined {
  const probe = 'require("node:sqlite").StatementSync.prototype.columns.name';
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "node"))
    .find((node) => existsSync(node) && spawnSync(node, ["--eval", probe]).status === 0);
}

/** A copy of this checkout in which libsql's binary is missing, or is there and does not load. */
export function copyWithLibsql(binary: "missing" | "garbled"): string {
  const copy = temporaryFolder();
  for (const path of ["package.json", "dist/cli", "node_modules/libsql"]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  for (const folder of ["dist", "node_modules"]) {
    for (const name of readdirSync(join(ROOT, folder))) {
      const link = join(copy, folder, name);
      if (name !== "@libsql" && !existsSync(link)) symlinkSync(join(ROOT, folder, name), link);
    }
  }
  for (const name of binary === "garbled" ? readdirSync(join(ROOT, "node_modules/@libsql")) : []) {
    const folder = join(copy, "node_modules/@libsql", name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "index.node"), "Shopping list\n".repeat(100));
  }
  return copy;
}
