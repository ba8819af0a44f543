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
const SET_BY_NPM = new Set(["local-prefix", "global-prefix", "node-gyp", "npm-version"]);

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

  warnOfOthers(command);
  const taken = command.options.flatMap((option) =>
    valuesOf(option, words).map((value) => ({ option, value })),
  );
  if (taken.length === 0) return args;
  giveWordToItsFlag(command, taken, words);
  const flags = taken.map(({ option, value }) =>
    value === undefined ? `--${option.name()}` : `--${option.name()}=${value}`,
  );
  return [command.name(), ...words, ...flags, ...rest];
}

/** One for each time that npm took the flag, and undefined where no value came with it. */
function valuesOf(option: Option, words: string[]): (string | undefined)[] {
  const { env } = process;
  const name = option.name();
  // npm reads this as its own `--optional`, of which it passes nothing on.
  if (name === "option") return words.filter((it) => it.includes("=")).map(() => undefined);
  // And this as `-l -a -n -g`.
  if (name === "lang") return env.npm_config_long && env.npm_config_global ? [undefined] : [];
  const text = env[PREFIX + name.replaceAll("-", "_")];
  if (text === undefined) return [];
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

/** Only a warning, since a variable that was set for another program looks the same. */
function warnOfOthers(command: Command): void {
  const variables = Object.entries(process.env);
  const isSetting = ([variable]: [string, unknown]): boolean =>
    variable.toLowerCase().startsWith(PREFIX);
  const { stdout, status } = spawnSync(
    process.execPath,
    [process.env.npm_execpath ?? "", "config", "list", "--json", "--no-update-notifier"],
    {
      cwd: process.env.npm_config_local_prefix,
      env: {
        ...Object.fromEntries(variables.filter((it) => !isSetting(it))),
        npm_config_userconfig: process.env.npm_config_userconfig,
        npm_config_globalconfig: process.env.npm_config_globalconfig,
      },
      encoding: "utf8",
    },
  );
  if (status !== 0) return;
  const dashed = (name: string): string => name.toLowerCase().replaceAll("_", "-");
  const known = new Set([
    ...SET_BY_NPM,
    ...Object.keys(JSON.parse(stdout) as object).map(dashed),
    ...command.options.map((it) => it.name()),
  ]);
  for (const [variable] of variables.filter(isSetting)) {
    const name = dashed(variable.slice(PREFIX.length));
    if (known.has(name)) continue;
    console.error(`Ignoring --${name}, which neither npm nor game-night ${command.name()} knows.`);
  }
}
