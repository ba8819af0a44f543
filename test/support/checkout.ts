import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/prepare.js";
import { temporaryFolder } from "./folders.ts";

/** As from a shell: what `npm test` has put in the environment would steer these npms too. */
export const SHELL_VARIABLES = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_(local_)?prefix|config_global_prefix|config_loglevel)|INIT_CWD)/.test(
        name,
      ),
  ),
);

export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: SHELL_VARIABLES })).stdout;
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout: string };
    throw new Error(`${message}${stdout}`, { cause });
  }
}

/** A new repository of the project's files as they are now, committed or not. */
export async function copyCheckout(): Promise<string> {
  const copy = temporaryFolder();
  const listed = await run(ROOT, "git", "ls-files", "-z", "-co", "--exclude-standard");
  for (const file of listed.split("\0").filter((it) => it && existsSync(join(ROOT, it)))) {
    cpSync(join(ROOT, file), join(copy, file));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  await run(copy, "git", "init");
  await run(copy, "git", "add", ".");
  await run(copy, "git", ...author, "commit", "-m", "Snapshot");
  return copy;
}
