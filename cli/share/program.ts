import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const KEEPER = fileURLToPath(new URL("./keeper.js", import.meta.url));
const NOT_FOUND = 127;

export interface Call {
  program: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

export interface RunningProgram {
  /** Comes after its last line. */
  ended: Promise<{ isMissing: boolean }>;
  stop(): Promise<void>;
}

/** Runs a program that ends with this process, and hands over each line of its standard error. */
export function runProgram(
  { program, args, env }: Call,
  onLine: (line: string) => void,
): RunningProgram {
  const keeper = spawn(process.execPath, [KEEPER, program, ...args], {
    env,
    stdio: ["pipe", "ignore", "pipe"],
    // With no terminal nothing can wait at a prompt, and Ctrl-C stops the server before its tunnel.
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  createInterface({ input: keeper.stderr, crlfDelay: Infinity }).on("line", onLine);
  const exited = once(keeper, "exit").catch(() => undefined);
  return {
    ended: once(keeper, "close").then(([code]) => ({ isMissing: code === NOT_FOUND })),
    async stop() {
      keeper.stdin.destroy();
      await exited;
    },
  };
}
