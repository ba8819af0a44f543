import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import pino, { type Logger } from "pino";
import { FaultyGame } from "../../server/games/manifests.ts";
import { captureConsole } from "../../server/logger.ts";
import { startServer, type RunningServer, type ServerParts } from "../../server/server.ts";
import { parseSettings, StartError, type TypedSettings } from "../../server/settings.ts";
import { findVite } from "../build/bundle.ts";
import { readSources } from "../games.ts";
import { Builder } from "./builder.ts";
import { Dealer } from "./dealer.ts";
import type { Thrown } from "./mistakes.ts";
import { DevPages } from "./pages.ts";
import { watchFolder } from "./watch.ts";
import { Workbench } from "./workbench.ts";

/** A game's own frame may lie under many of the kit's and its libraries'. */
const STACK_FRAMES = 50;

export async function dev(typed: string, flags: TypedSettings): Promise<void> {
  const folder = findSources(typed);
  const vite = await findVite(folder);
  Error.stackTraceLimit = STACK_FRAMES;
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "game-night-dev-")));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

  const pages = new DevPages();
  let bench: Workbench | undefined;
  const logger = loggerFor((thrown) => bench?.noteThrow(thrown));
  const server = await listen(flags, scratch, {
    catalog: new Map(),
    client: pages.handler,
    logger,
  });
  captureConsole(logger);
  // Nothing is worth storing, so nothing is waited for.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());

  const builder = new Builder(vite, folder, scratch);
  const opened = (bench = new Workbench(builder, new Dealer(server), pages));
  pages.open(opened);
  await watchFolder(
    folder,
    () => builder.sources,
    () => opened.rebuild(),
  );
  const lines = [`${basename(folder)} follows your edits. Ctrl-C stops it.`, ""];
  lines.push(`  On this computer  ${server.localUrl}`);
  if (server.lan.url) lines.push(`  On this network   ${server.lan.url}`);
  console.log(`\n${lines.join("\n")}\n`);
}

/** A faulty game is no wrong call: its fault is shown, and can be mended. */
function findSources(typed: string): string {
  try {
    return readSources(typed).path;
  } catch (error) {
    if (error instanceof FaultyGame && existsSync(typed)) return realpathSync(typed);
    throw error;
  }
}

/** Of the host's settings it takes only these two, so it can never touch the host's data. */
async function listen(
  flags: TypedSettings,
  scratch: string,
  parts: ServerParts,
): Promise<RunningServer> {
  const port = flags.port ?? process.env.PORT;
  const host = (flags.host ?? process.env.HOST) || "127.0.0.1";
  const settings = parseSettings({ port, host, dataDir: join(scratch, "data") });
  try {
    return await startServer(settings, parts);
  } catch (error) {
    if (port || !(error instanceof StartError)) throw error;
    const server = await startServer({ ...settings, port: 0 }, parts);
    console.log(`Port ${settings.port} is in use, so this has taken another.`);
    return server;
  }
}

/** What a room logs as an error is, here, nearly always the game's. */
function loggerFor(onThrow: (thrown: Thrown) => void): Logger {
  const write = (json: string): void => {
    const { msg = "", err } = JSON.parse(json) as { msg?: string; err?: Thrown };
    onThrow(err ?? { message: msg.split("\n", 1).join(), stack: msg });
  };
  return pino({ level: "error" }, { write });
}
