/** Games from outside the project, built by the command as their programmers would. */
import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import { runCommand } from "./command.ts";
import { temporaryFolder } from "./folders.ts";

export const STARTER = join(ROOT, "examples/last-biscuit");
export const DASH = join(ROOT, "test/support/dash");

/** Of a game's sources, outside the checkout, where it can find Vite. */
export function copyOf(sources: string, id = basename(sources)): string {
  const parent = temporaryFolder();
  const folder = join(parent, id);
  const filter = (path: string) => !["dist", "tsconfig.json"].includes(basename(path));
  cpSync(sources, folder, { recursive: true, filter });
  symlinkSync(join(ROOT, "node_modules"), join(parent, "node_modules"));
  return folder;
}

export function edit(file: string, before: string | RegExp, after: string): void {
  const text = readFileSync(file, "utf8");
  assert.notEqual(text.replace(before, after), text);
  writeFileSync(file, text.replace(before, after));
}

/** Gives the built folder, moved to where nothing is installed. */
export async function build(sources: string, to = join(temporaryFolder(), "built")) {
  const { exitCode, stderr } = await runCommand(["build", sources]);
  assert.deepEqual({ exitCode, stderr }, { exitCode: 0, stderr: "" });
  cpSync(join(sources, "dist"), to, { recursive: true });
  return to;
}
