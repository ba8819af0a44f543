import { fileURLToPath } from "node:url";
import { loadGames } from "../server/games/gather.ts";
import { builtClient } from "../server/http/pages.ts";
import { captureConsole, makeLogger } from "../server/logger.ts";
import { startServer } from "../server/server.ts";
import { parseSettings, settingsFromEnvironment, type TypedSettings } from "../server/settings.ts";
import { findEnclosure } from "./enclosure.ts";
import { gather } from "./games.ts";
import { greeting } from "./greeting.ts";
import { limitHeapGrowth } from "./heap-growth.ts";
import { startSharing } from "./share/index.ts";
import { oneLine } from "./usage.ts";

/** This file is built into dist/cli, beside dist/client. */
export const CLIENT_FOLDER = fileURLToPath(new URL("../client/", import.meta.url));

/** Longer than any write can take before it fails. */
const STOPPING_MS = 15_000;

export async function serve(flags: TypedSettings): Promise<void> {
  limitHeapGrowth();
  const settings = parseSettings({ ...settingsFromEnvironment(), ...flags });
  const logger = makeLogger();
  const { catalog, listings, faults } = await loadGames(gather(flags));
  for (const { message } of faults) console.error(oneLine(message));
  const client = builtClient(CLIENT_FOLDER, listings);
  const enclosure = findEnclosure();
  const server = await startServer(settings, { catalog, client, logger, enclosure });
  captureConsole(logger);

  // Ctrl-C under npm arrives twice: from the terminal, and passed on.
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      stopping ??= server
        .stop()
        .then(stopSharing)
        .then(() => process.exit());
      setTimeout(() => {
        logger.error("Stopped without an answer from the database or Redis");
        process.exit(1);
      }, STOPPING_MS);
    });
  }
  // A tunnel's address is given out once it works, and no advice to set PUBLIC_URL goes with it.
  const shown = settings.share
    ? { lan: { url: server.lan.url } }
    : { publicUrl: settings.publicUrl };
  console.log(greeting({ ...server, ...shown, enclosure }));
  const stopSharing = settings.share ? startSharing(server, settings) : undefined;
}
