import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { temporaryFolder } from "../folders.ts";

/** A program to put first on the PATH. It notes its process's id, and becomes the command given. */
export class Shim {
  readonly folder = temporaryFolder();
  readonly path = this.folder + delimiter + process.env.PATH;
  private readonly runs = join(this.folder, "runs");

  constructor(name: string, command: string[]) {
    const words = command.map((word) => `'${word}'`).join(" ");
    const script = `#!/bin/sh\necho $$ >>'${this.runs}'\nexec ${words} "$@"\n`;
    writeFileSync(join(this.folder, name), script, { mode: 0o755 });
  }

  /** Of each run so far. */
  get pids(): number[] {
    if (!existsSync(this.runs)) return [];
    return readFileSync(this.runs, "utf8").split("\n").filter(Boolean).map(Number);
  }

  get isRunning(): boolean {
    return this.pids.some(isAlive);
  }

  signalLatest(signal: NodeJS.Signals): void {
    const pid = this.pids.at(-1);
    if (!pid) throw new Error("It has not been run");
    process.kill(pid, signal);
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
