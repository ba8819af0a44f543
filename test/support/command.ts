/** Runs the built `game-night` command in a process of its own, as a person would. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { SETTINGS } from "../../server/settings.ts";
import { temporaryFolder } from "./folders.ts";
import { until } from "./until.ts";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const RUN_LIMIT_MS = 15_000;

type Variables = Record<string, string | undefined>;

/** A copy of the command other than this checkout's. */
interface Installed {
  program: string;
  cwd: string;
}

export interface Ending {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

export interface ServingCommand {
  /** Ends in a slash. */
  url: string;
  port: number;
  dataDir: string;
  /** So far. */
  printed: Omit<Ending, "exitCode">;
  stop(signal?: NodeJS.Signals): Promise<Ending>;
  /** For a signal that does not end it. */
  signal(signal: NodeJS.Signals): void;
}

/** Runs a call that should end by itself. */
export function runCommand(
  args: string[],
  variables: Variables = {},
  installed?: Installed,
): Promise<Ending> {
  return launch(args, variables, RUN_LIMIT_MS, installed).ending;
}

export function pipeCommand(args: string[], input: string): Promise<Ending> {
  const { child, ending } = launch(args, { LC_ALL: "C" }, RUN_LIMIT_MS);
  child.stdin.on("error", () => undefined).end(input);
  return ending;
}

/** Presses Ctrl-C once it has printed this. */
export async function interruptCommand(args: string[], prompt: RegExp): Promise<Ending> {
  const { child, printed, ending } = launch(args, { LC_ALL: "C" }, RUN_LIMIT_MS);
  await until(() => prompt.test(printed.stdout));
  child.kill("SIGINT");
  return ending;
}

/** Sends it a signal once something has come about. */
export async function signalCommand(
  args: string[],
  signal: NodeJS.Signals,
  isTime: () => unknown,
): Promise<Ending> {
  const { child, ending } = launch(args, {}, RUN_LIMIT_MS);
  await until(isTime);
  child.kill(signal);
  return ending;
}

/** Serves on loopback. To restart, pass the `PORT` and `DATA_DIR` of the server before. */
export function serveCommand(
  variables: Variables = {},
  flags: string[] = [],
  installed?: Installed,
): Promise<ServingCommand> {
  return startCommand(["serve", ...flags], variables, installed);
}

/** Any command that serves. */
export async function startCommand(
  args: string[],
  variables: Variables = {},
  installed?: Installed,
): Promise<ServingCommand> {
  const { child, printed, ending, dataDir } = launch(args, variables, undefined, installed);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = /On this computer +(\S+)\n/.exec(printed.stdout)?.[1];
      if (address) resolve(address);
    });
    ending.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)), reject);
  });
  const stop: ServingCommand["stop"] = (signal) => {
    child.kill(signal);
    return ending;
  };
  return {
    url,
    port: Number(new URL(url).port),
    dataDir,
    printed,
    stop,
    signal: (it) => child.kill(it),
  };
}

function launch(args: string[], variables: Variables, timeout?: number, installed?: Installed) {
  const dataDir = variables.DATA_DIR ?? temporaryFolder();
  const unset = Object.fromEntries(Object.values(SETTINGS).map(({ variable }) => [variable, ""]));
  const env = { ...process.env, ...unset, HOST: "127.0.0.1", PORT: "0", DATA_DIR: dataDir };
  const child = spawn(installed?.program ?? process.execPath, installed ? args : [MAIN, ...args], {
    cwd: installed?.cwd,
    env: { ...env, ...variables },
    timeout,
  });

  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => (printed[stream] += text));
  }
  // A process that has been frozen heeds no other signal.
  const abandon = () => child.kill("SIGKILL");
  process.once("exit", abandon);
  const ending = once(child, "close").then((): Ending => {
    process.off("exit", abandon);
    return { exitCode: child.exitCode, ...printed };
  });
  return { child, printed, ending, dataDir };
}
