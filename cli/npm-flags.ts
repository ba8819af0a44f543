/**
 * npm keeps for itself each flag that stands before `--`, and under PowerShell many versions lose the
 * `--`. Then `--port=80` arrives as `npm_config_port=80`, and `--port 80` as `npm_config_port=true`
 * and the loose word `80`. The order of the flags is lost.
 */
import { spawnSync } from "node:child_process";
import type { Command, Option } from "commander";
import { UsageError } from "./usage.ts";

const PREFIX = "npm_config_";
/** npm sets these for scripts, and they are none of its settings. */
const SET_BY_NPM = ["local-prefix", "global-prefix", "node-gyp", "npm-version"];

type NpmSettings = ReadonlyMap<string, string>;

interface Taken {
  option: Option;
  value: string | undefined;
}

/** The arguments as they were typed. Throws if there is no telling. */
export function withFlagsFromNpm(program: Command, args: string[]): string[] {
  const { npm_lifecycle_script = "", npm_config_user_agent = "" } = process.env;
  if (!npm_lifecycle_script.includes("scripts/cli.js") || !npm_config_user_agent.startsWith("npm/"))
    return args;

  const named = program.commands.find((it) => it.name() === args[0]);
  const command = named ?? program.commands.find((it) => it.name() === "serve") ?? program;
  const rest = args.slice(named ? 1 : 0);
  const firstFlag = rest.findIndex((it) => it.startsWith("-"));
  const words = rest.splice(0, firstFlag < 0 ? rest.length : firstFlag);

  const settings = readNpmSettings();
  if (settings) warnOfOthers(command, settings);
  const taken = command.options.flatMap((option) =>
    valuesOf(option, words, settings).map((value) => ({ option, value })),
  );
  if (taken.length === 0) return args;
  giveWordToItsFlag(command, taken, words);
  const flags = taken.map(({ option, value }) =>
    value === undefined ? `--${option.name()}` : `--${option.name()}=${value}`,
  );
  return [command.name(), ...words, ...flags, ...rest];
}

/** One for each time that npm took the flag, and undefined where no value came with it. */
function valuesOf(option: Option, words: string[], settings?: NpmSettings): (string | undefined)[] {
  const { env } = process;
  const name = option.name();
  // npm reads this as its own `--optional`, of which it passes nothing on.
  if (name === "option") return words.filter((it) => it.includes("=")).map(() => undefined);
  // And this as `-l -a -n -g`.
  if (name === "lang") return env.npm_config_long && env.npm_config_global ? [undefined] : [];
  const text = env[PREFIX + name.replaceAll("-", "_")];
  if (text === undefined || text === settings?.get(name)) return [];
  if (text === "") return option.optional ? ["false"] : [];
  return text.split("\n\n").map((it) => (it === "true" ? undefined : it));
}

/** Takes the loose word out of `words`, if there is just one, and just one flag that it can belong to. */
function giveWordToItsFlag(command: Command, taken: Taken[], words: string[]): void {
  const bare = taken.filter(({ value }) => value === undefined);
  const needing = bare.filter(({ option }) => option.required);
  const [taker, rival] =
    needing.length > 0 ? needing : bare.filter(({ option }) => option.optional);
  if (!taker || (words.length === 0 && needing.length === 0)) return;
  const needsArgument = command.registeredArguments.some(({ required }) => required);
  if (!rival && words.length === 1 && !needsArgument) {
    taker.value = words.pop();
    return;
  }
  const names = [...new Set(taken.map(({ option }) => `--${option.name()}`))].join(", ");
  const start =
    process.env.npm_lifecycle_event === "start"
      ? 'npm start "--"'
      : `npm run cli "--" ${command.name()}`;
  throw new UsageError(
    `npm took ${names} for itself. Type ${start} and then the rest as before, with the quotes.`,
  );
}

/** What npm knows with no flag or variable: its defaults, and what the .npmrc files say. */
function readNpmSettings(): NpmSettings | undefined {
  const { npm_execpath = "", npm_config_userconfig, npm_config_globalconfig } = process.env;
  const others = Object.entries(process.env).filter(([variable]) => !isSetting(variable));
  const { stdout, status } = spawnSync(
    process.execPath,
    [npm_execpath, "config", "list", "--json", "--no-update-notifier"],
    {
      cwd: process.env.npm_config_local_prefix,
      env: { ...Object.fromEntries(others), npm_config_userconfig, npm_config_globalconfig },
      encoding: "utf8",
    },
  );
  if (status !== 0) return undefined;
  const entries = Object.entries(JSON.parse(stdout) as object);
  // The call itself has set `json`.
  return new Map([
    ...entries.map(([name, value]) => [dashed(name), String(value)] as const),
    ["json", "false"],
  ]);
}

/** Only a warning, since a variable that was set for another program looks the same. */
function warnOfOthers(command: Command, settings: NpmSettings): void {
  const known = [...SET_BY_NPM, ...settings.keys(), ...command.options.map((it) => it.name())];
  for (const variable of Object.keys(process.env).filter(isSetting)) {
    const name = dashed(variable.slice(PREFIX.length));
    if (known.includes(name)) continue;
    console.error(`Ignoring --${name}, which neither npm nor game-night ${command.name()} knows.`);
  }
}

function isSetting(variable: string): boolean {
  return variable.toLowerCase().startsWith(PREFIX);
}

function dashed(name: string): string {
  return name.toLowerCase().replaceAll("_", "-");
}
