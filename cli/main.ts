#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { DEFAULT_PORT, StartError, VARIABLES, type TypedSettings } from "../server/settings.ts";
import type { SimulateFlags } from "./simulate.ts";
import { oneLine, UsageError } from "./usage.ts";

const WRONG_CALL = 2;

const program = new Command("game-night")
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(`${oneLine(message)}\n`) });

// Each command loads its own code, so that --help and a wrong call answer at once.
program
  .command("serve", { isDefault: true })
  .description("serve parties; each flag can also be set as the variable in brackets")
  .option("--port <number>", `[${VARIABLES.port}] default ${DEFAULT_PORT}; 0 takes a free one`)
  .option("--host <address>", `[${VARIABLES.host}] default every interface`)
  .option("--data-dir <folder>", `[${VARIABLES.dataDir}] default ~/.game-night`)
  .option("--public-url <url>", `[${VARIABLES.publicUrl}] the address for links and QR codes`)
  .option(
    "--trust-proxy [on|off]",
    `[${VARIABLES.trustProxy}] believe one proxy's X-Forwarded headers`,
  )
  .allowExcessArguments()
  .action(async (flags: Record<string, string | true>, { args: [stray] }: Command) => {
    if (stray !== undefined) throw new UsageError(`Unknown command "${stray}". Try --help.`);
    const typed: TypedSettings = Object.fromEntries(
      Object.entries(flags).map(([key, value]) => [key, String(value)]),
    );
    const { serve } = await import("./serve.ts");
    await serve(typed);
  });

program
  .command("simulate <game>")
  .description("let bots play, with no server, and report the odds")
  .option("--players <number>", "default the fewest that the game allows")
  .option("--matches <number>", "how many matches to play")
  .option("--rounds <number>", "how many rounds to play, for blackjack")
  .option("--seed <text>", "the same seed gives the same figures")
  .option("--option <key=value>", "a game option; can be repeated", append)
  .option("--json", "print one JSON object")
  .action(async (game: string, flags: SimulateFlags) => {
    const { simulate } = await import("./simulate.ts");
    simulate(game, flags);
  });

function append(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

// A reader that has seen enough, such as `head`, is no fault of ours.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else if (error instanceof UsageError || error instanceof StartError) {
    console.error(oneLine(error.message));
    process.exitCode = WRONG_CALL;
  } else {
    throw error;
  }
}
