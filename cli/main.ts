import { delimiter } from "node:path";
import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { FaultyGame } from "../server/games/manifests.ts";
import { SETTINGS, StartError, type Setting, type TypedSettings } from "../server/settings.ts";
import { withFlagsFromNpm } from "./npm-flags.ts";
import type { PlayFlags } from "./play/index.ts";
import type { SimulateFlags } from "./simulate.ts";
import { oneLine, UsageError } from "./usage.ts";
import type { VerifyFlags } from "./verify/index.ts";
import { DEFAULT_SECONDS } from "./verify/limits.ts";

const WRONG_CALL = 2;

const program = new Command("game-night")
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    // A misspelt flag is quoted with its value, which may be a URL with a password.
    outputError: (message, write) => write(`${oneLine(message.replace(/:\/\/.*'/, "://…'"))}\n`),
  });

// Each command loads its own code, so that --help and a wrong call answer at once.
const serveCommand = program
  .command("serve", { isDefault: true })
  .description("serve parties; each flag can also be set as the variable in brackets")
  .allowExcessArguments()
  .action(async (flags: Record<string, string | true>, { args: [stray] }: Command) => {
    if (stray !== undefined) throw new UsageError(`Unknown command "${stray}". Try --help.`);
    const typed: TypedSettings = Object.fromEntries(
      Object.entries(flags).map(([key, value]) => [key, String(value)]),
    );
    const { serve } = await import("./serve.ts");
    await serve(typed);
  });

for (const setting of Object.values(SETTINGS)) serveCommand.addOption(flagFor(setting));

program
  .command("simulate <game>")
  .description("let bots play, with no server, and report the odds")
  .option("--players <number>", "default the fewest that the game allows")
  .option("--matches <number>", "how many matches to play")
  .option("--rounds <number>", "how many rounds to play, for blackjack")
  .option("--seed <text>", "the same seed gives the same figures")
  .option("--option <key=value>", "a game option; can be repeated", append)
  .option("--json", "print one JSON object")
  .addOption(flagFor(SETTINGS.games))
  .action(async (game: string, flags: SimulateFlags) => {
    const { simulate } = await import("./simulate.ts");
    await simulate(game, flags);
  });

program
  .command("play <game>")
  .description("play a game in the terminal, with no server")
  .option("--seed <text>", "the same seed and input give the same game")
  .option("--option <key=value>", "a game option; can be repeated", append)
  .option("--lang <en|sv>", "default the system's language, or else en")
  .action(async (game: string, flags: PlayFlags) => {
    const { play } = await import("./play/index.ts");
    await play(game, flags);
  });

program
  .command("verify <file-or-url>")
  .description("replay a match's record, and check its seed and result")
  .option("--seconds <number>", `how long to compute and wait in all, default ${DEFAULT_SECONDS}`)
  .option("--lang <en|sv>", "the verdict's language, default en")
  .addOption(flagFor(SETTINGS.games))
  .action(async (source: string, flags: VerifyFlags) => {
    const { verify } = await import("./verify/index.ts");
    await verify(source, flags);
  });

program
  .command("new <folder>")
  .description("write a small game to start from; the folder's name is its id")
  .action(async (folder: string) => {
    const { writeNewGame } = await import("./new.ts");
    writeNewGame(folder);
  });

program
  .command("dev [folder]")
  .description(
    "play a game as you write it, on a page with a TV, phones, bots, the log and the state",
  )
  .option("--port <number>", "[PORT] default 2567, or a free one if that is taken")
  .option("--host <address>", "[HOST] default 127.0.0.1")
  .action(async (folder: string | undefined, flags: TypedSettings) => {
    const { dev } = await import("./dev/index.ts");
    await dev(folder ?? ".", flags);
  });

program
  .command("build [folder]")
  .description("build a game into its folder dist, which any host loads with --games")
  .action(async (folder: string | undefined) => {
    const { build } = await import("./build/index.ts");
    await build(folder ?? ".");
  });

program
  .command("backup <file>")
  .description("write a SQLite file that can stand in for game-night.sqlite; safe while serving")
  .addOption(flagFor(SETTINGS.dataDir))
  .addOption(flagFor({ ...SETTINGS.databaseUrl, help: "back up this PostgreSQL database instead" }))
  .action(async (file: string, flags: TypedSettings) => {
    const { backup } = await import("./move/index.ts");
    await backup(file, flags);
  });

program
  .command("copy <from> <to>")
  .description("copy all data to an empty data folder or PostgreSQL URL, from one or from a backup")
  .action(async (from: string, to: string) => {
    const { copy } = await import("./move/index.ts");
    await copy(from, to);
  });

function flagFor({ variable, takes, help, isList }: Setting<unknown>): Option {
  const flag = `--${variable.toLowerCase().replaceAll("_", "-")}`;
  const option = new Option(`${flag} ${takes}`, `[${variable}] ${help}`);
  const join = (value: string, earlier?: string): string =>
    earlier ? earlier + delimiter + value : value;
  return isList ? option.argParser(join) : option;
}

function append(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

// A reader that has seen enough, such as `head`, is no fault of ours. A server outlives its log.
const leave = (): never => process.exit();
process.stdout.on("error", leave);
serveCommand.hook("preAction", () => void process.stdout.off("error", leave));

try {
  await program.parseAsync(withFlagsFromNpm(program, process.argv.slice(2)), { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else if (
    error instanceof UsageError ||
    error instanceof StartError ||
    error instanceof FaultyGame
  ) {
    console.error(oneLine(error.message));
    process.exitCode = WRONG_CALL;
  } else {
    throw error;
  }
}
